<?xml version="1.0" encoding="UTF-8"?>
<!--
  The XML report as text, like the .output file with item sets, lookaheads and solved conflicts.
  xml2xhtml.xsl replaces the template "section" and the modes that show names and numbers.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:import href="common.xsl"/>
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:key name="left" match="rule[@usefulness != 'useless-in-grammar']" use="lhs"/>
  <xsl:key name="right" match="rule[@usefulness != 'useless-in-grammar']" use="rhs/symbol"/>

  <xsl:template match="/">
    <xsl:variable name="opening">
      <xsl:apply-templates select="*" mode="opening"/>
    </xsl:variable>
    <!-- Two empty lines come before every section but the first. -->
    <xsl:value-of select="substring($opening, 3)"/>
    <xsl:apply-templates select="*/automaton/state"/>
  </xsl:template>

  <xsl:template name="section">
    <xsl:param name="id"/>
    <xsl:param name="title"/>
    <xsl:param name="body"/>
    <xsl:if test="string($body)">
      <xsl:text>&#10;&#10;</xsl:text>
      <xsl:if test="$id != 'conflicts'">
        <xsl:value-of select="concat($title, '&#10;&#10;')"/>
      </xsl:if>
      <xsl:value-of select="$body"/>
    </xsl:if>
  </xsl:template>

  <xsl:template match="@*" mode="rule-number"><xsl:value-of select="."/></xsl:template>
  <xsl:template match="@*" mode="state-number"><xsl:value-of select="."/></xsl:template>
  <xsl:template match="*" mode="anchor"/>

  <!-- All that comes before the states. -->
  <xsl:template match="bison-xml-report" mode="opening">
    <xsl:variable name="rules" select="grammar/rules/rule"/>
    <xsl:variable name="terminals" select="grammar/terminals/terminal"/>
    <xsl:variable name="nonterminals" select="grammar/nonterminals/nonterminal"/>
    <xsl:call-template name="section">
      <xsl:with-param name="id">useless-nonterminals</xsl:with-param>
      <xsl:with-param name="title">Nonterminals useless in grammar</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="$nonterminals[@usefulness != 'useful']" mode="useless"/>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">unused-terminals</xsl:with-param>
      <xsl:with-param name="title">Terminals unused in grammar</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="$terminals[@usefulness != 'useful']" mode="useless">
          <xsl:sort select="@symbol-number" data-type="number"/>
        </xsl:apply-templates>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">useless-rules</xsl:with-param>
      <xsl:with-param name="title">Rules useless in grammar</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="$rules[@usefulness = 'useless-in-grammar']"/>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">losing-rules</xsl:with-param>
      <xsl:with-param name="title">Rules useless in parser due to conflicts</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:for-each select="$rules[@usefulness = 'useless-in-parser']">
          <xsl:apply-templates select="." mode="line">
            <xsl:with-param name="previous"
                            select="preceding-sibling::rule[@usefulness = 'useless-in-parser'][1]"/>
          </xsl:apply-templates>
        </xsl:for-each>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">conflicts</xsl:with-param>
      <xsl:with-param name="title">Conflicts</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="automaton/state" mode="summary"/>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">grammar</xsl:with-param>
      <xsl:with-param name="title">Grammar</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="$rules[@usefulness != 'useless-in-grammar']"/>
      </xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">terminals</xsl:with-param>
      <xsl:with-param name="title">Terminals, with rules where they appear</xsl:with-param>
      <xsl:with-param name="body"><xsl:apply-templates select="$terminals"/></xsl:with-param>
    </xsl:call-template>
    <xsl:call-template name="section">
      <xsl:with-param name="id">nonterminals</xsl:with-param>
      <xsl:with-param name="title">Nonterminals, with rules where they appear</xsl:with-param>
      <xsl:with-param name="body">
        <xsl:apply-templates select="$nonterminals[@usefulness = 'useful']"/>
      </xsl:with-param>
    </xsl:call-template>
  </xsl:template>

  <xsl:template match="terminal|nonterminal" mode="useless">
    <xsl:value-of select="concat('    ', @name, '&#10;')"/>
  </xsl:template>

  <xsl:template match="state" mode="summary">
    <xsl:variable name="conflicts"><xsl:apply-templates select="." mode="conflicts"/></xsl:variable>
    <xsl:if test="string($conflicts)">
      <xsl:text>State </xsl:text>
      <xsl:apply-templates select="@number" mode="state-number"/>
      <xsl:value-of select="concat(' conflicts: ', $conflicts, '&#10;')"/>
    </xsl:if>
  </xsl:template>

  <!-- Rules -->

  <xsl:template match="rule">
    <xsl:variable name="is-first" select="position() = 1"/>
    <xsl:apply-templates select="." mode="anchor"/>
    <xsl:apply-templates select="." mode="line">
      <xsl:with-param name="previous" select="preceding-sibling::rule[1][not($is-first)]"/>
    </xsl:apply-templates>
  </xsl:template>

  <xsl:template match="rule" mode="line">
    <xsl:param name="previous"/>
    <xsl:if test="$previous/lhs != lhs"><xsl:text>&#10;</xsl:text></xsl:if>
    <xsl:apply-templates select="." mode="left-side">
      <xsl:with-param name="previous" select="$previous"/>
    </xsl:apply-templates>
    <xsl:apply-templates select="rhs"/>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="rule" mode="left-side">
    <xsl:param name="previous"/>
    <xsl:value-of select="concat('  ', substring('  ', string-length(@number)))"/>
    <xsl:apply-templates select="@number" mode="rule-number"/>
    <xsl:text> </xsl:text>
    <xsl:choose>
      <xsl:when test="$previous/lhs = lhs">
        <xsl:call-template name="spaces">
          <xsl:with-param name="count" select="string-length(lhs)"/>
        </xsl:call-template>
        <xsl:text>|</xsl:text>
      </xsl:when>
      <xsl:otherwise><xsl:apply-templates select="lhs" mode="name"/>:</xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!-- Symbols -->

  <xsl:template match="terminal">
    <xsl:apply-templates select="." mode="heading"/>
    <xsl:apply-templates select="key('right', @name)" mode="mention"/>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="nonterminal">
    <xsl:apply-templates select="." mode="heading"/>
    <xsl:text>&#10;        on left:</xsl:text>
    <xsl:apply-templates select="key('left', @name)" mode="mention"/>
    <xsl:if test="key('right', @name)">
      <xsl:text>&#10;        on right:</xsl:text>
      <xsl:apply-templates select="key('right', @name)" mode="mention"/>
    </xsl:if>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="terminal|nonterminal" mode="heading">
    <xsl:apply-templates select="." mode="anchor"/>
    <xsl:value-of select="concat('    ', @name)"/>
    <xsl:if test="string(@type)"> &lt;<xsl:value-of select="@type"/>&gt;</xsl:if>
    <xsl:value-of select="concat(' (', @token-number | self::nonterminal/@symbol-number, ')')"/>
  </xsl:template>

  <xsl:template match="rule" mode="mention">
    <xsl:text> </xsl:text>
    <xsl:apply-templates select="@number" mode="rule-number"/>
  </xsl:template>

  <!-- States -->

  <xsl:template match="state">
    <xsl:call-template name="section">
      <xsl:with-param name="id" select="concat('state-', @number)"/>
      <xsl:with-param name="title" select="concat('State ', @number)"/>
      <xsl:with-param name="body">
        <xsl:apply-templates select="itemset/item"/>
        <xsl:call-template name="paragraph">
          <xsl:with-param name="actions" select="actions/transitions/transition[@type = 'shift']"/>
        </xsl:call-template>
        <xsl:call-template name="paragraph">
          <xsl:with-param name="actions" select="actions/errors/error"/>
        </xsl:call-template>
        <xsl:call-template name="paragraph">
          <xsl:with-param name="actions" select="actions/reductions/reduction"/>
        </xsl:call-template>
        <xsl:call-template name="paragraph">
          <xsl:with-param name="actions" select="actions/transitions/transition[@type = 'goto']"/>
        </xsl:call-template>
        <xsl:apply-templates select="solved-conflicts/resolution"/>
      </xsl:with-param>
    </xsl:call-template>
  </xsl:template>

  <xsl:template match="item">
    <xsl:apply-templates select="key('rule', @rule-number)" mode="left-side">
      <xsl:with-param name="previous"
                      select="key('rule', preceding-sibling::item[1]/@rule-number)"/>
    </xsl:apply-templates>
    <xsl:apply-templates select="key('rule', @rule-number)/rhs">
      <xsl:with-param name="dot" select="number(@dot)"/>
    </xsl:apply-templates>
    <xsl:apply-templates select="lookaheads"/>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="lookaheads">
    <xsl:text>  [</xsl:text>
    <xsl:for-each select="symbol">
      <xsl:if test="position() > 1">, </xsl:if>
      <xsl:apply-templates select="." mode="name"/>
    </xsl:for-each>
    <xsl:text>]</xsl:text>
  </xsl:template>

  <!-- A line for each action: its symbol, and then in a column what it does. -->
  <xsl:template name="paragraph">
    <xsl:param name="actions"/>
    <xsl:variable name="widest">
      <xsl:for-each select="$actions">
        <xsl:sort select="string-length(@symbol)" data-type="number" order="descending"/>
        <xsl:if test="position() = 1"><xsl:value-of select="string-length(@symbol)"/></xsl:if>
      </xsl:for-each>
    </xsl:variable>
    <xsl:if test="$actions"><xsl:text>&#10;</xsl:text></xsl:if>
    <xsl:for-each select="$actions">
      <xsl:text>    </xsl:text>
      <xsl:apply-templates select="@symbol" mode="name"/>
      <xsl:call-template name="spaces">
        <xsl:with-param name="count" select="2 + $widest - string-length(@symbol)"/>
      </xsl:call-template>
      <xsl:apply-templates select="."/>
      <xsl:text>&#10;</xsl:text>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="transition">
    <xsl:if test="@type = 'shift'">shift, and </xsl:if>
    <xsl:text>go to state </xsl:text>
    <xsl:apply-templates select="@state" mode="state-number"/>
  </xsl:template>

  <xsl:template match="error">error (<xsl:value-of select="."/>)</xsl:template>

  <xsl:template match="reduction[@rule = 'accept']">accept</xsl:template>

  <xsl:template match="reduction">
    <xsl:if test="@enabled = 'false'">[</xsl:if>
    <xsl:text>reduce using rule </xsl:text>
    <xsl:apply-templates select="@rule" mode="rule-number"/>
    <xsl:value-of select="concat(' (', key('rule', @rule)/lhs, ')')"/>
    <xsl:if test="@enabled = 'false'">]</xsl:if>
  </xsl:template>

  <xsl:template match="resolution">
    <xsl:if test="position() = 1"><xsl:text>&#10;</xsl:text></xsl:if>
    <xsl:text>    Conflict between rule </xsl:text>
    <xsl:apply-templates select="@rule" mode="rule-number"/>
    <xsl:value-of select="concat(' and token ', @symbol, ' resolved as ')"/>
    <xsl:if test="@type = 'error'">an </xsl:if>
    <xsl:value-of select="concat(@type, ' (', ., ').&#10;')"/>
  </xsl:template>

  <xsl:template name="spaces">
    <xsl:param name="count"/>
    <xsl:param name="stock" select="'                                '"/>
    <xsl:choose>
      <xsl:when test="$count > string-length($stock)">
        <xsl:call-template name="spaces">
          <xsl:with-param name="count" select="$count"/>
          <xsl:with-param name="stock" select="concat($stock, $stock)"/>
        </xsl:call-template>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="substring($stock, 1, $count)"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>
</xsl:stylesheet>
