//go:build !amd64 && !arm64

package kernel

func assemblyMachines() []machine { return nil }
