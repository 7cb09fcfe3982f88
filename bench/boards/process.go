package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strconv"
	"strings"
)

// clientCount is the number of concurrent requests under load.
const clientCount = 128

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clientCount}}

// A process is a running `skillcube serve`.
type process struct {
	cmd *exec.Cmd
	url string
}

func (b *benchmark) startServer(ctx context.Context) (*process, error) {
	cmd := exec.CommandContext(ctx, "bin/skillcube", "serve", "--addr=127.0.0.1:0", "--rate-limit=0", "--database="+b.source)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("run `make build` first: %w", err)
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("start server: %w: %s", cmd.Wait(), &stderr)
	}
	return &process{cmd, strings.TrimSpace(line[strings.LastIndexByte(line, ' '):])}, nil
}

// kill sends SIGKILL.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait() // Wait returns the expected SIGKILL error
}

func (p *process) readRSSMegabytes() (float64, error) {
	out, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(p.cmd.Process.Pid)).Output()
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	return kibibytes * 1024 / 1e6, err
}

// requestJSON sends body as a POST, or a GET if body is nil, and decodes the response into result.
func (p *process) requestJSON(ctx context.Context, path, token string, body, result any) error {
	method, encoded := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		encoded, _ = json.Marshal(body) // marshaling strings cannot fail
	}
	request, err := http.NewRequestWithContext(ctx, method, p.url+path, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s: %s", path, response.Status, text)
	}
	return json.Unmarshal(text, result)
}
