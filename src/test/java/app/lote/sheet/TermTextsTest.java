package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.sheet.format.Cell;
import app.lote.sheet.layout.TermHeaders;
import app.lote.sheet.row.TermValues;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.NamedCurrency;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What single headers and cells of a supplier's list are taken for. An empty result means "not understood". */
class TermTextsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12        | 12
            12,00     | 12
            1.000     | 1000
            CX 12     | 12
            CX C/24   | 24
            FD6       | 6
            Box of 6  | 6
            12/CS     | 12
            6 pack    | 6
            10 Stück  | 10
            6x750ml   | 6
            12/1,5 L  | 12
            DZ        | 12
            un        | 1
            шт.       | 1
            -         | 1
            CX        |
            KG        |
            0         |
            2,5       |
            -6        |
            2 boxes   |
            2 DZ      |
            CX 5KG    |
            500 ml    |
            4x6x330ml |
            6x4       |
            #REF!     |
            """)
    void aPackIsReadOnlyWhereItLeavesNoDoubt(String cell, BigDecimal units) {
        assertSame(TermValues.pack(Cell.of(cell), DecimalMark.COMMA), units);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DISCOUNT | 20      | 20
            DISCOUNT | 12,5 %  | 12.5
            DISCOUNT | 20+10   | 28
            DISCOUNT | -10%    | 10
            DISCOUNT | net     | 0
            DISCOUNT | 100     |
            DISCOUNT | €2.50   |
            DISCOUNT | call us |
            TAX      | 6.500   | 6.5
            TAX      | isento  | 0
            TAX      | -5      |
            TAX      | 5+5     |
            """)
    void aPercentageIsReadAsItsTermAllows(ListTerm term, String cell, BigDecimal percent) {
        assertSame(TermValues.percent(term, Cell.of(cell), false), percent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-03-09            | 2025-03-09 | 2025-03-09
            2025-03-09 10:30      | 2025-03-09 | 2025-03-09
            20250309              | 2025-03-09 | 2025-03-09
            09/03/2025            | 2025-03-09 | 2025-09-03
            9.3.25                | 2025-03-09 | 2025-03-09
            13/03/2025            | 2025-03-13 |
            3/13/25               |            | 2025-03-13
            9-Mar-25              | 2025-03-09 | 2025-03-09
            March 9, 2025         | 2025-03-09 | 2025-03-09
            9 de outubro de 2025  | 2025-10-09 | 2025-10-09
            31/02/2025            |            |
            45725                 |            |
            next week             |            |
            """)
    void aDateHasTheReadingsThatItsSpellingAllows(String text, LocalDate dayFirst, LocalDate monthFirst) {
        assertThat(DateText.of(text)).isEqualTo(new DateText(dayFirst, monthFirst));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Trade list - all prices in GBP      | GBP
            Preços em R$, sem impostos          | BRL
            Preisliste 2025 EUR                 | EUR
            All prices in euros                 | EUR
            Currency: USD ($)                   | USD
            PRICE LIST - TRY OUR PEN            |
            Prices include delivery over €100   |
            Price list, at 1 USD = 5.40         |
            Prices in USD and CAD               |
            USD Imports Ltd                     |
            """)
    void aTitleNamesACurrencyOnlyIfItIsThatOfThePrices(String title, String currency) {
        assertThat(NamedCurrency.inTitles(List.of(title))).isEqualTo(currency);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Case Qty            | PACK
            Qtde. por caixa     | PACK
            Unidades por bulto  | PACK
            Colisage            | PACK
            Verpackungseinheit  | PACK
            Кол-во в упаковке   | PACK
            装箱数量            | PACK
            Case price          |
            Case UPC            |
            Dto. %              | DISCOUNT
            Sconto 2            | DISCOUNT
            Rabattsatz          | DISCOUNT
            Preço com desconto  |
            Alíq. IPI           | TAX
            KDV                 | TAX
            Price incl. VAT     |
            MSRP (USD)          | RRP
            Adviesprijs         | RRP
            RRP ex VAT          |
            MAP Price           | MIN_PRICE
            Mindestbestellmenge | MIN_QTY
            Válido até          | VALID_TO
            Validade            |
            Dostępność          | AVAILABILITY
            """)
    void aHeaderNamesItsTermInAnyLanguage(String header, ListTerm term) {
        assertThat(TermHeaders.termOf(header)).isEqualTo(term);
    }

    private static void assertSame(BigDecimal read, BigDecimal expected) {
        assertThat(read == null ? null : read.stripTrailingZeros())
                .isEqualTo(expected == null ? null : expected.stripTrailingZeros());
    }
}
