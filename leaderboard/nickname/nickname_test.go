package nickname

import (
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestRealNamesPassUnchanged(t *testing.T) {
	for name := range strings.SplitSeq("Scunthorpe|Dickson|Hancock|Cockburn|Nasser|Hassan|Yamashita|Kshitij|Analía|Cummings|Essex|Sussex Sam|"+
		"Van Dyke|Salman Butt|Titus|Penistone|Grapefruit|Therapist|Fukuda|Phuc|Nazir|Shital|Dikshit|Wanke|Spice Girl|Assassin|Nigel|Niger|"+
		"Cassie|Bass Player|Player 455|Ana7|Cuber2012|sub-10|J.Li|Mr.Cool|J.R.R. Fan|St. John|O'Brien|Zoë|Nguyễn|Anne-Marie|Aaliyah|Dot|"+
		"李小龙|さくら|김민준|Мария|Αλέξης|محمد|علی\u200cرضا|דָּוִד|श्रीकृष्ण|น้ำผึ้ง|👩\u200d🚀|🇧🇷 Bia|❤️|Robert'); DROP TABLE solves;--|<script>alert(1)</script>|=1+1", "|") {
		if actual, err := Sanitize(name); actual != name || err != nil {
			t.Errorf("Sanitize(%q) = %q, %v", name, actual, err)
		}
	}
}

func TestDisallowedNamesAreRejectedWithCause(t *testing.T) {
	for reason, names := range map[string]string{
		"upset": "fuck|FUCK you|motherfucker|f u c k|f.u.c.k|fuuuuck|ｆｕｃｋ|𝐟𝐮𝐜𝐤|fu\u200bck|fu\u200dck|fuсk|fück|sh1t|$hit|Shit99|shithead|BigDick|big_dick|" +
			"a55|dumbass|xXbitchXx|n1gger|Hitler|nazi|puta|сука|Scunthorpe cunt",
		"link":    "http://a.b|www.cube|cube.com|x.com|CUBE.GG|t.me/cuber|kid@example.org|@mia_2014|cube dot com|cube . com|ｃｕｂｅ．ｃｏｍ|сайт.рф",
		"phone":   "555-0142|call 07700 900123|+1 (202) 555 0199|٠٧٧٠٠٩٠٠١٢٣|5 5 5 0 1 4 2|⑤⑤⑤⓪①④②",
		"accents": "Z\u0351\u0352\u0353\u0354\u0355\u0356o",
		"keep it": strings.Repeat("ab", 17),
	} {
		t.Run(reason, func(t *testing.T) {
			for name := range strings.SplitSeq(names, "|") {
				if actual, err := Sanitize(name); err == nil || !strings.Contains(err.Error(), reason) {
					t.Errorf("Sanitize(%q) = %q, %v; expected an error containing %q", name, actual, err, reason)
				}
			}
		})
	}
}

func TestInvisibleCharactersAreRemoved(t *testing.T) {
	for name, expected := range map[string]string{
		"\tAda \n L\u00a0": "Ada L", "Ada\u202egnp": "Adagnp", "A\x00d\x1ba": "Ada", "Zoe\u0308": "Zoë", "Ada\xff": "Ada",
		"\u3164\u2800\u200d": "", "": "",
	} {
		t.Run(name, func(t *testing.T) {
			if actual, err := Sanitize(name); actual != expected || err != nil {
				t.Errorf("Sanitize(%q) = %q, %v; expected %q", name, actual, err, expected)
			}
		})
	}
}

func TestEveryGeneratedNameIsValid(t *testing.T) {
	for _, adjective := range wordLists()["adjectives"] {
		for _, animal := range wordLists()["animals"] {
			if _, err := Sanitize(adjective + " " + animal); err != nil {
				t.Errorf("%s %s: %v", adjective, animal, err)
			}
		}
	}
}

func TestGeneratedNamesRarelyCollide(t *testing.T) {
	names := map[string]bool{}
	for seed := range 30 {
		names[Generate(fmt.Sprint("pupil", seed))] = true
	}
	if len(names) < 29 {
		t.Errorf("30 seeds produced %d names", len(names))
	}
}

func FuzzSanitizeIsSafeAndIdempotent(f *testing.F) {
	for _, seed := range []string{"Ada", "e\u200b\u0301", "a\x00\u202e", "f u c k", "👩\u200d🚀"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Sanitize(typed)
		if err != nil {
			return
		}
		if !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxLength ||
			strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("Sanitize(%q) = %q", typed, name)
		}
		if again, err := Sanitize(name); again != name || err != nil {
			t.Fatalf("Sanitize(%q) = %q, and then %q, %v", typed, name, again, err)
		}
	})
}
