{
	"ringproof": 1,
	"name": "\u00e9 \ud83c\udf19",
	"rings": [{"positions":4,"map":".#\n.."}]
}
