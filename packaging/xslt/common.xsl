<?xml version="1.0" encoding="UTF-8"?>
<!-- What the style sheets share: look-ups in the XML report, and its conflicts. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:key name="rule" match="rule" use="@number"/>

  <!-- The reductions of one state on one token. -->
  <xsl:key name="cell" match="reduction" use="concat(../../../@number, ' ', @symbol)"/>

  <!-- A state's number of tokens that have both a shift and a reduction. -->
  <xsl:template match="state" mode="shift-reduce">
    <xsl:variable name="state" select="@number"/>
    <xsl:value-of select="count(actions/transitions/transition
                                [key('cell', concat($state, ' ', @symbol))])"/>
  </xsl:template>

  <!-- A state's number of reductions that are not the first on their token. -->
  <xsl:template match="state" mode="reduce-reduce">
    <xsl:value-of select="count(actions/reductions/reduction
                                [@symbol = preceding-sibling::reduction[1]/@symbol])"/>
  </xsl:template>

  <!-- "1 shift/reduce, 2 reduce/reduce", or nothing. -->
  <xsl:template match="state" mode="conflicts">
    <xsl:if test="actions/reductions/reduction[@enabled = 'false']">
      <xsl:variable name="shifts">
        <xsl:apply-templates select="." mode="shift-reduce"/>
      </xsl:variable>
      <xsl:variable name="reductions">
        <xsl:apply-templates select="." mode="reduce-reduce"/>
      </xsl:variable>
      <xsl:if test="$shifts > 0"><xsl:value-of select="$shifts"/> shift/reduce</xsl:if>
      <xsl:if test="$shifts > 0 and $reductions > 0">, </xsl:if>
      <xsl:if test="$reductions > 0"><xsl:value-of select="$reductions"/> reduce/reduce</xsl:if>
    </xsl:if>
  </xsl:template>

  <!-- A rule's right side, with a space before each part. Each symbol is shown in mode "name". -->
  <xsl:template match="rhs">
    <xsl:param name="dot" select="-1"/>
    <xsl:if test="not(symbol)"> ε</xsl:if>
    <xsl:if test="$dot = 0"> •</xsl:if>
    <xsl:for-each select="symbol">
      <xsl:text> </xsl:text>
      <xsl:apply-templates select="." mode="name"/>
      <xsl:if test="$dot = position()"> •</xsl:if>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="*|@*" mode="name">
    <xsl:value-of select="."/>
  </xsl:template>
</xsl:stylesheet>
