package perceptron_test

import (
	"slices"
	"testing"

	"skillcube/internal/algo/perceptron"
)

func buildSequence(text string) *perceptron.Sequence {
	var s perceptron.Sequence
	for _, c := range text {
		s.Add(0, uint32(c))
		s.EndItem(0, perceptron.Group{})
	}
	return &s
}

// "x" takes the label of the letter before it, so only the transition weights can determine it.
func TestAModelLearnsTransitionsAndSurvivesEncoding(t *testing.T) {
	const a, b = 1 << 0, 1 << 1
	trainer := perceptron.NewTrainer(2, 2, 0)
	for range 200 {
		trainer.Learn(buildSequence("axx"), []perceptron.LabelSet{a, a, a})
		trainer.Learn(buildSequence("bxx"), []perceptron.LabelSet{b, b, perceptron.AnyLabel})
	}
	model, err := perceptron.Decode(trainer.Encode(10))
	if err != nil {
		t.Fatal(err)
	}
	actual := slices.Concat(model.Predict(buildSequence("bxx")), model.Predict(buildSequence("axx")))
	if expected := []perceptron.Label{1, 1, 1, 0, 0, 0}; !slices.Equal(actual, expected) {
		t.Errorf("got %v, expected %v", actual, expected)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(perceptron.NewTrainer(3, 1, 0).Encode(10))
	f.Fuzz(func(t *testing.T, data []byte) {
		if model, err := perceptron.Decode(data); err == nil && len(model.Predict(buildSequence("abc"))) != 3 {
			t.Error("the model did not label each item")
		}
	})
}
