<?xml version="1.0" encoding="UTF-8"?>
<!-- The XML report as a page: the text of xml2text.xsl, with links to rules, symbols and states. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns="http://www.w3.org/1999/xhtml">
  <xsl:import href="xml2text.xsl"/>
  <xsl:output method="xml" encoding="UTF-8"
              doctype-public="-//W3C//DTD XHTML 1.0 Strict//EN"
              doctype-system="http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd"/>

  <xsl:key name="symbol" match="terminal|nonterminal[@usefulness = 'useful']" use="@name"/>

  <xsl:template match="/">
    <html>
      <head>
        <title><xsl:value-of select="*/filename"/></title>
        <style type="text/css">
          body { font-family: sans-serif; margin: 2em; }
          h2 { font-size: 1.1em; border-bottom: 1px solid #ccc; }
          a { color: #1a56b0; text-decoration: none; }
          a:hover { text-decoration: underline; }
          h2:target { background: #fff3d1; }
          .lost { color: #c4302b; }
        </style>
      </head>
      <body>
        <h1><xsl:value-of select="*/filename"/></h1>
        <ul>
          <li><a href="#grammar">Grammar</a></li>
          <li><a href="#terminals">Terminals</a></li>
          <li><a href="#nonterminals">Nonterminals</a></li>
          <li><a href="#state-0">States</a></li>
        </ul>
        <xsl:apply-templates select="*" mode="opening"/>
        <xsl:apply-templates select="*/automaton/state"/>
      </body>
    </html>
  </xsl:template>

  <xsl:template name="section">
    <xsl:param name="id"/>
    <xsl:param name="title"/>
    <xsl:param name="body"/>
    <xsl:if test="string($body)">
      <h2 id="{$id}"><xsl:value-of select="$title"/></h2>
      <pre><xsl:copy-of select="$body"/></pre>
    </xsl:if>
  </xsl:template>

  <xsl:template match="rule" mode="anchor">
    <span id="rule-{@number}"/>
  </xsl:template>

  <xsl:template match="terminal|nonterminal" mode="anchor">
    <span id="symbol-{@symbol-number}"/>
  </xsl:template>

  <xsl:template match="@*" mode="rule-number">
    <a href="#rule-{.}"><xsl:value-of select="."/></a>
  </xsl:template>

  <xsl:template match="@*" mode="state-number">
    <a href="#state-{.}"><xsl:value-of select="."/></a>
  </xsl:template>

  <xsl:template match="*|@*" mode="name">
    <xsl:variable name="symbol" select="key('symbol', .)"/>
    <xsl:choose>
      <xsl:when test="$symbol">
        <a href="#symbol-{$symbol/@symbol-number}"><xsl:value-of select="."/></a>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="."/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="reduction[@enabled = 'false']">
    <span class="lost"><xsl:apply-imports/></span>
  </xsl:template>
</xsl:stylesheet>
