package lan

import (
	"crypto/sha256"
	_ "embed" // the page
	"fmt"
	"html/template"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"rsc.io/qr"
)

//go:embed setup.html
var setupPage string

var page = template.Must(template.New("").Parse(setupPage))

// Setup is for the port after the site's, without TLS. It gives other machines the authority's certificate and nothing else.
// This machine's own browser gets the site there, and so need not install anything.
func (n *Network) Setup(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from, to := (&url.URL{Host: r.RemoteAddr}).Hostname(), (&url.URL{Host: r.Host}).Hostname()
		switch {
		case net.ParseIP(from).IsLoopback() && to == "localhost":
			site.ServeHTTP(w, r)
		case r.URL.Path == "/medtolk.crt":
			w.Header().Set("Content-Type", "application/x-x509-ca-cert")
			_, _ = w.Write(n.authority.Raw) // fails only if the browser has gone
		default:
			_ = page.Execute(w, n.URLs[0].String()) // likewise
		}
	})
}

// Instructions tell the operator how to bring a tablet in.
func (n *Network) Instructions() string {
	address := "http://" + net.JoinHostPort(n.URLs[0].Hostname(), strconv.Itoa(n.port+1)) + "/"
	code, _ := qr.Encode(address, qr.L) // it is short enough
	var drawn strings.Builder
	const margin = 2
	for y := -margin; y < code.Size+margin; y += 2 {
		drawn.WriteString("\x1b[30;107m") // black on white, whatever the terminal's colours
		for x := -margin; x < code.Size+margin; x++ {
			drawn.WriteString(map[[2]bool]string{{}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		drawn.WriteString("\x1b[0m\n")
	}
	return fmt.Sprintf("%sOn each tablet, once:\n1. Scan this, or open %s, and install the certificate. Its SHA-256 fingerprint must be\n   % X\n"+
		"2. In the workbench, under Accounts, enrol the device and scan its code.\nTablets then find the consultation at %s/.", &drawn, address, sha256.Sum256(n.authority.Raw), n.URLs[0])
}
