// ANTLR's side of trees.c, in its faster mode of prediction.
#include "JsonLexer.h"
#include "JsonParser.h"

extern "C" int builds_tree(const char* text, size_t length) {
  antlr4::ANTLRInputStream input(text, length);
  JsonLexer lexer(&input);
  antlr4::CommonTokenStream tokens(&lexer);
  JsonParser parser(&tokens);
  parser.getInterpreter<antlr4::atn::ParserATNSimulator>()->setPredictionMode(
      antlr4::atn::PredictionMode::SLL);
  return parser.text() != nullptr && parser.getNumberOfSyntaxErrors() == 0;
}
