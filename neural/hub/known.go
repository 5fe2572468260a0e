package hub

import (
	"path"
	"slices"
	"strings"
)

// A Model is a pretrained model whose files are pinned.
type Model struct {
	Name, Purpose string
	Size          int64 // in bytes
	release
}

// Known lists the pinned models. Each also goes by its name without the owner.
var Known = []Model{
	pin("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "matches sentences by meaning, in many languages", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", []file{
		{"1_Pooling/config.json", 190, "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23", "d1514c3162bbe87b343f565fadc62e6c06f04f03"},
		{"sentence_bert_config.json", 53, "70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f", "5fd10429389515d3e5cccdeda08cae5fea1ae82e"},
		{"config.json", 645, "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e", "c06d5b49495f044e6380e68a60538be17a6bd5d1"},
		{"tokenizer.json", 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8", ""},
		{"model.safetensors", 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b", ""},
	}),
	pin("sentence-transformers/all-MiniLM-L6-v2", "matches English sentences by meaning", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", []file{
		{"1_Pooling/config.json", 190, "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23", "d1514c3162bbe87b343f565fadc62e6c06f04f03"},
		{"sentence_bert_config.json", 53, "fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7", "59d594003bf59880a884c574bf88ef7555bb0202"},
		{"config.json", 612, "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41", "72b987fd805cfa2b58c4c8c952b274a11bfd5a00"},
		{"tokenizer.json", 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037", "cb202bfe2e3c98645018a6d12f182a434c9d3e02"},
		{"model.safetensors", 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db", ""},
	}),
	pin("sentence-transformers/all-MiniLM-L12-v2", "the same, with twice the layers", "a50ef00143b4d5391434df20ae11632588ac25be", []file{
		{"1_Pooling/config.json", 190, "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23", "d1514c3162bbe87b343f565fadc62e6c06f04f03"},
		{"sentence_bert_config.json", 53, "70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f", "5fd10429389515d3e5cccdeda08cae5fea1ae82e"},
		{"config.json", 615, "bc451f333af67312ba0de5018ef1c9ba663cb18549443e568f0bd35262dc1c48", "997449989924d15c7b98619a97c899740c99854d"},
		{"tokenizer.json", 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037", "cb202bfe2e3c98645018a6d12f182a434c9d3e02"},
		{"model.safetensors", 133_466_304, "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542", ""},
	}),
	whisper("tiny", "recognises speech poorly, for tests", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
		file{"config.json", 1983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98", "417aa9de49a132dd3eb6a56d3be2718b15f08917"},
		file{"model.safetensors", 151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395", ""}),
	whisper("base", "recognises speech on a slow machine", "e37978b90ca9030d5170a5c07aadb050351a65bb",
		file{"config.json", 1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1", "708cca09e7e8a9364e444efe8b4f9c2691fc5f51"},
		file{"model.safetensors", 290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b", ""}),
	whisper("small", "recognises speech", "973afd24965f72e36ca33b3055d56a652f456b4d",
		file{"config.json", 1967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4", "113bb3efe3a7396f2ea629eef12637bd8085238d"},
		file{"model.safetensors", 966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b", ""}),
}

func whisper(size, purpose, revision string, config, weights file) Model {
	tokenizer := file{"tokenizer.json", 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566", "1e95340ff836fad1b5932e800fb7b8c5e6d78a74"}
	return pin("openai/whisper-"+size, purpose, revision, []file{config, tokenizer, weights})
}

func pin(name, purpose, revision string, files []file) Model {
	m := Model{Name: name, Purpose: purpose, revision: revision, files: files}
	for _, f := range files {
		m.Size += f.size
	}
	return m
}

func known(name string) (Model, bool) {
	at := slices.IndexFunc(Known, func(m Model) bool {
		return strings.EqualFold(name, m.Name) || strings.EqualFold(name, path.Base(m.Name))
	})
	if at < 0 {
		return Model{}, false
	}
	return Known[at], true
}
