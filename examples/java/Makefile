Calc.class: Calc.java
	javac -Xlint:all $<

Calc.java: Calc.y
	anoa -Wall -o $@ $<
