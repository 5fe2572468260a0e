// Package lan gives tablets on the local network the trusted HTTPS that their microphone needs, without a public name.
//
// The machine has an authority of its own, which a tablet installs once. It can sign only for private addresses,
// so whoever steals its key cannot pass for any site on the internet. The server's certificate is made at each start, for the addresses of that day.
package lan

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// A Network is how a server is reached on the local network.
type Network struct {
	Certificate tls.Certificate
	URLs        []*url.URL
	authority   *x509.Certificate
	port        int
}

// Apple's devices refuse a server's certificate that holds for longer than 825 days.
const serverLife, authorityLife = 800 * 24 * time.Hour, 10 * 365 * 24 * time.Hour

// Open makes a certificate for the private addresses that a listener has. The authority is kept in a folder.
func Open(folder string, listening *net.TCPAddr) (*Network, error) {
	addresses, err := addressesOf(listening.IP)
	if err != nil {
		return nil, err
	}
	authority, err := openAuthority(filepath.Join(folder, "authority.pem"))
	if err != nil {
		return nil, err
	}
	n := &Network{authority: authority.Leaf, port: listening.Port}
	for _, ip := range addresses {
		n.URLs = append(n.URLs, &url.URL{Scheme: "https", Host: net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port))})
	}
	server := &x509.Certificate{
		Subject: pkix.Name{Organization: []string{"medtolk"}}, IPAddresses: addresses, KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	n.Certificate, err = issue(server, serverLife, &authority)
	return n, err
}

func addressesOf(ip net.IP) (private []net.IP, err error) {
	if ip.IsPrivate() || ip.IsLoopback() {
		return []net.IP{ip}, nil
	}
	all, err := net.InterfaceAddrs()
	for _, address := range all {
		if own, ok := address.(*net.IPNet); ok && ip.IsUnspecified() && own.IP.IsPrivate() && own.IP.To4() != nil {
			private = append(private, own.IP)
		}
	}
	if len(private) == 0 {
		return nil, errors.Join(errors.New("this machine has no private address, such as 192.168.1.20; connect it to the tablets' network, or use --tls-cert"), err)
	}
	return private, nil
}

func openAuthority(path string) (authority tls.Certificate, err error) {
	if authority, err = tls.LoadX509KeyPair(path, path); !errors.Is(err, os.ErrNotExist) {
		return authority, err
	}
	host, _ := os.Hostname() // it only helps people to tell authorities apart
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "medtolk on " + host}, IsCA: true, BasicConstraintsValid: true, MaxPathLenZero: true, KeyUsage: x509.KeyUsageCertSign,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth}, PermittedDNSDomains: []string{"medtolk.invalid"}, PermittedDNSDomainsCritical: true,
	}
	for _, cidr := range []string{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "fc00::/7"} {
		_, network, _ := net.ParseCIDR(cidr)
		template.PermittedIPRanges = append(template.PermittedIPRanges, network)
	}
	if authority, err = issue(template, authorityLife, nil); err != nil {
		return authority, err
	}
	key, err := x509.MarshalPKCS8PrivateKey(authority.PrivateKey)
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return authority, err
	}
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: authority.Leaf.Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	return authority, os.WriteFile(path, both, 0o600)
}

// issue makes a key and its certificate. Without an issuer, it signs itself.
func issue(template *x509.Certificate, life time.Duration, issuer *tls.Certificate) (issued tls.Certificate, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return issued, err
	}
	parent, signer := template, crypto.PrivateKey(key)
	if issuer != nil {
		parent, signer = issuer.Leaf, issuer.PrivateKey
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-24*time.Hour), time.Now().Add(life) // a tablet's clock may be behind
	der, err := x509.CreateCertificate(rand.Reader, template, parent, key.Public(), signer)
	if err != nil {
		return issued, err
	}
	leaf, err := x509.ParseCertificate(der)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}, err
}
