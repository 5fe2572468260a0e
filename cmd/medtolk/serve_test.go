package main

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"medtolk/internal/drive"
	"medtolk/internal/needs"
	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inFolder returns a command that has a folder for its home, its temporary files and its work.
func inFolder(t *testing.T, folder string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "medtolk", args...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "MEDTOLK_DB=", "LC_ALL=C", "HF_HUB_OFFLINE=1")
	for _, name := range []string{"HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "AppData", "LocalAppData"} {
		cmd.Env = append(cmd.Env, name+"="+folder)
	}
	return cmd
}

func serve(t *testing.T, cmd *exec.Cmd) *drive.Server {
	s := sure(drive.Start(cmd))
	t.Cleanup(func() { s.Kill() })
	return s
}

func TestKillsLoseNothing(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	storetest.Each(t, func(t *testing.T, address string) {
		if ordeal, err := drive.Kills("medtolk", address, 5); err != nil || ordeal.Saves == 0 {
			t.Errorf("%+v: %v", ordeal, err)
		}
	})
	if left := sure(filepath.Glob(filepath.Join(os.TempDir(), "medtolk-work-*"))); len(left) > 1 {
		t.Errorf("temporary folders pile up: %v", left)
	}
}

func TestAKilledWorkersImportIsFinishedOnceByAnother(t *testing.T) {
	t.Parallel()
	db, folder := storetest.Postgres(t), t.TempDir()
	s, first := serve(t, inFolder(t, folder, "serve", "--db", db, "--listen", "127.0.0.1:0", "--no-worker")), serve(t, inFolder(t, folder, "worker", "--db", db))
	p, table := sure(s.Project(store.Terminology, "en", "sv")), []byte("id\ten\tsv\n")
	for i := range 15000 {
		table = fmt.Appendf(table, "%d\tterm %[1]d\tterm %[1]d\n", i)
	}
	task := sure(s.Import(p.Collection, "t.tsv", table, "draft"))
	for !strings.HasPrefix(task.Stage, "storing") && task.State != store.Done {
		task = sure(s.Call[store.Task](fmt.Sprint("GET /tasks/", task.ID), nil))
	}
	first.Kill()
	serve(t, inFolder(t, folder, "worker", "--db", db))
	task = sure(s.Finish(task, nil))
	history := sure(s.Call[[]store.Revision](fmt.Sprintf("GET /projects/%d/entries/0/history", p.ID), nil))
	if entries := len(sure(s.Entries(p.ID))); entries != 15000 || len(history) != 1 || task.Outcome.Counts["entries new"] != 15000 {
		t.Errorf("got %d entries, the history %v and %+v", entries, history, task)
	}
}

// relay passes connections on to a server, until it is cut as a restart of that server would cut them.
func relay(t *testing.T, listen, to string) (address string, cut func()) {
	listener := sure(net.Listen("tcp", listen))
	var open sync.Map
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far := sure(net.Dial("tcp", to))
			open.Store(near, far)
			go io.Copy(near, far) //nolint:errcheck // until it is cut
			go io.Copy(far, near) //nolint:errcheck // likewise
		}
	}()
	cut = func() {
		listener.Close()
		open.Range(func(near, far any) bool { near.(net.Conn).Close(); far.(net.Conn).Close(); return true })
	}
	t.Cleanup(cut)
	return listener.Addr().String(), cut
}

func TestTheServerOutlivesItsDatabasesRestart(t *testing.T) {
	t.Parallel()
	db := sure(url.Parse(storetest.Postgres(t)))
	database := db.Host
	var cut func()
	db.Host, cut = relay(t, "127.0.0.1:0", database)
	s := serve(t, inFolder(t, t.TempDir(), "serve", "--db", db.String(), "--listen", "127.0.0.1:0"))
	p := sure(s.Project(store.Terminology, "en", "sv"))
	sure(s.Finish(s.Import(p.Collection, "t.tsv", []byte("id\ten\n1\tAsthma\n"), "draft")))
	saved := sure(s.Save(p.ID, sure(s.Entries(p.ID))[0], "astma"))
	cut()
	if _, err := s.Save(p.ID, saved, "lost"); !strings.Contains(fmt.Sprint(err), "could not reach its database") {
		t.Errorf("got %v", err)
	}
	if _, err := s.Raw("GET /../health", nil); !strings.Contains(fmt.Sprint(err), "503") {
		t.Errorf("health: got %v", err)
	}
	time.Sleep(2 * time.Second) // as a restart takes; the driver tries a connection first if it has lain idle for a second
	relay(t, db.Host, database)
	sure(s.Finish(s.Import(p.Collection, "t.tsv", []byte("id\ten\n2\tGout\n"), "draft")))
	if items := sure(s.Entries(p.ID)); len(items) != 2 || items[0].Translation.Text != "astma" {
		t.Errorf("got %+v", items)
	}
}

func TestNothingThatIsSaidReachesTheLogTheDiskOrAnotherConsultation(t *testing.T) {
	t.Parallel()
	folder, recording := t.TempDir(), sure(os.ReadFile("../../speech/testdata/left-arm.wav"))
	s := serve(t, inFolder(t, folder, "serve", "--listen", "127.0.0.1:0", "--speech-model", needs.Model(t, "whisper-tiny")))
	p := sure(s.Project(store.Phrasebook, "en", "es"))
	sure(s.Finish(s.Import(p.Collection, "p.tsv", []byte("sentence\tanswer\tes\nHow old are you?\tnumber\t¿Qué edad tiene?\n"), "approved")))
	call, other := sure(s.Consult(p.Collection, "es")), sure(s.Consult(p.Collection, "es"))
	sure(call("consultation/proposal", drive.Object{"number": 1, "audio": recording}))
	sure(call("consultation/proposal", drive.Object{"number": 2, "text": "how old are you, Mr Zebediah"}))
	sure(call("consultation/sentences", drive.Object{"words": "Zebediah"}))
	sure(call("consultation/approval", drive.Object{"sentence": "How old are you?", "proposal": 2}))
	sure(call("patient/voice", drive.Object{"turn": 1}))
	sure(call("patient/reply", drive.Object{"turn": 1, "number": "987654"}))
	for path, request := range map[string]any{"approval": drive.Object{"sentence": "Zebediah"}, "proposal": "Zebediah", "submission": drive.Object{"text": "Zebediah"}} {
		if _, err := call("consultation/"+path, request); err == nil {
			t.Errorf("%s is not refused", path)
		}
	}
	if !bytes.Contains(sure(call("consultation/record", drive.Object{})), []byte("987654")) {
		t.Error("the answer is not in its own consultation")
	}
	places := map[string][]byte{"another record": sure(other("consultation/record", drive.Object{})), "another screen": sure(other("patient/screen", drive.Object{}))}
	if bytes.Contains(places["another screen"], []byte("edad")) {
		t.Error("another patient sees the sentence")
	}
	places["the log"] = []byte(s.Kill())
	sure(0, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if entry.Type().IsRegular() {
			places[path], err = os.ReadFile(path)
		}
		return err
	}))
	for place, content := range places {
		for _, said := range []string{"zebediah", "987654", "left arm", string(recording[20000:20040])} {
			if bytes.Contains(bytes.ToLower(content), bytes.ToLower([]byte(said))) {
				t.Errorf("%s holds %q", place, said)
			}
		}
	}
}

func TestATabletTrustsTheLaptopOnceItHasItsCertificate(t *testing.T) {
	folder := t.TempDir()
	refuses := func(why string, args ...string) {
		if _, err := drive.Start(inFolder(t, folder, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)); !strings.Contains(fmt.Sprint(err), why) {
			t.Errorf("%v: got %v", args, err)
		}
	}
	refuses("need accounts", "--lan")
	adding := inFolder(t, folder, "users", "add", "ada", "--role", "admin")
	adding.Stdin = strings.NewReader("correct horse battery\n")
	sure(adding.Output())
	refuses("need TLS", "--url", "https://medtolk.example.org")
	refuses("add --url", "--behind-proxy")
	refuses("with no path", "--behind-proxy", "--url", "http://medtolk.example.org")

	var authority *x509.Certificate
	for range 2 { // the certificate that was installed serves after a restart too
		laptop := sure(startOnFreePorts(func() *exec.Cmd { return inFolder(t, folder, "serve", "--lan", "--listen", "127.0.0.1:0") }))
		laptop.Token = strings.TrimSpace(string(sure(inFolder(t, folder, "users", "token", "ada").Output())))
		link := sure(url.Parse(sure(laptop.Call[struct{ URL string }]("POST /devices", drive.Object{"name": "ward"})).URL))
		if authority == nil {
			response := sure(http.Get(strings.Replace(laptop.URL, "localhost", "127.0.0.1", 1) + "/medtolk.crt")) //nolint:bodyclose // it is read to its end
			authority = sure(x509.ParseCertificate(sure(io.ReadAll(response.Body))))
		}
		roots := x509.NewCertPool()
		roots.AddCert(authority)
		tablet := &drive.Server{URL: "https://" + link.Host, Client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}, Jar: sure(cookiejar.New(nil))}}
		sure(tablet.Raw("POST /session/device", drive.Object{"token": link.Fragment}))
		sure(tablet.Raw("GET /phrasebooks", nil))
		laptop.Kill()
	}
	if len(authority.PermittedIPRanges) == 0 || len(authority.PermittedDNSDomains) == 0 {
		t.Error("the authority may sign for any site")
	}
}

func TestTheDemoWorksByTypingAndKeepsToItsOwnStore(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := serve(t, inFolder(t, folder, "demo", "--listen", "127.0.0.1:0"))
	call, err := s.Consult(1, "es")
	for deadline := time.Now().Add(time.Minute); err != nil && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		call, err = s.Consult(1, "es")
	}
	sure(sure(call, err)("consultation/approval", drive.Object{"sentence": "Do you smoke?"}))
	if screen := string(sure(call("patient/screen", drive.Object{}))); !strings.Contains(screen, "¿Fuma?") || !strings.Contains(screen, "no ha sido revisada") {
		t.Errorf("got %s", screen)
	}
	if runtime.GOOS != "windows" && interrupt(t, s.Cmd) != 0 {
		t.Error("an interrupt is a failure")
	}
	site := serve(t, inFolder(t, folder, "serve", "--listen", "127.0.0.1:0"))
	sure(site.Project(store.Phrasebook, "fr", "es"))
	if _, err := drive.Start(inFolder(t, folder, "demo", "--db", "medtolk.db", "--listen", "127.0.0.1:0")); !strings.Contains(fmt.Sprint(err), "not the demo's") {
		t.Errorf("got %v", err)
	}
}
