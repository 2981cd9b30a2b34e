package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.export.CsvOutput;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '"',
            value = {
                "R$ 2.310,75 > 2310.75 > BRL",
                "$2,310.75 > 2310.75 > $",
                "$ 12 USD > 12 > USD",
                "12,- € > 12 > EUR",
                "2 310,75 € > 2310.75 > EUR",
                "CHF 2'310.75 > 2310.75 > CHF",
                "12,34,567.5 > 1234567.5 >",
                "1.234.567 > 1234567 >",
                "0,125 > 0.125 >",
                "1234.567 > 1234.567 >",
                ".5 > 0.5 >",
                "Rs.5 > 5 > Rs.",
                "2.5E+3 > 2500 >",
                "(4.20) > -4.2 >",
                "7- > -7 >",
                "−3 > -3 >",
                "１２．５ > 12.5 >"
            })
    void readsNumbersAsPeopleWriteThem(String text, BigDecimal value, String currency) {
        Numeral numeral = NumberText.parse(text);

        assertThat(numeral.ambiguous()).isFalse();
        assertThat(numeral.value()).isEqualByComparingTo(value);
        assertThat(numeral.currency()).isEqualTo(currency);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ask us",
                "12 boxes",
                "50+",
                "10-12",
                "1.2.3",
                "1,23,4",
                "12 5",
                "5%",
                "1²",
                "--4",
                "1E+999999999",
                "R$",
                "2025-03-09"
            })
    void anythingElseIsNoNumber(String text) {
        assertThat(NumberText.parse(text)).isNull();
    }

    @Property(seed = "21")
    void readsWhatTheJdkFormats(
            @ForAll @LongRange(min = -9_999_999_999L, max = 9_999_999_999L) long digits,
            @ForAll @IntRange(max = 5) int scale,
            @ForAll("locales") Locale locale,
            @ForAll boolean grouped) {
        BigDecimal value = BigDecimal.valueOf(digits, scale);
        DecimalFormat format = new DecimalFormat("#,##0.#####", DecimalFormatSymbols.getInstance(locale));
        format.setGroupingUsed(grouped);

        assertThat(NumberText.parse(format.format(value)).readWith(CsvOutput.decimalIn(locale)))
                .isEqualByComparingTo(value);
    }

    @Provide
    Arbitrary<Locale> locales() {
        return Arbitraries.of("en-US", "pt-BR", "fr-FR", "de-CH", "sv-SE").map(Locale::forLanguageTag);
    }

    @Property(seed = "22")
    void loteSpellsNumbersSoThatEitherMarkReadsThem(
            @ForAll int digits,
            @ForAll @IntRange(max = 6) int scale,
            @ForAll DecimalMark written,
            @ForAll DecimalMark read) {
        BigDecimal value = BigDecimal.valueOf(digits, scale);

        assertThat(NumberText.parse(Numeral.spell(value, written)).readWith(read))
                .isEqualByComparingTo(value);
    }

    @Property(seed = "23", tries = 2000)
    void aNumberNeverGainsOrLosesADigit(@ForAll("scraps") String text) {
        Numeral numeral = NumberText.parse(text);

        if (numeral != null) {
            assertThat(numeral.value().unscaledValue().abs()).isEqualTo(text.replaceAll("\\D", ""));
        }
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.strings().withChars("000123.,' -$()").ofMaxLength(8);
    }

    @Test
    void eachColumnShowsItsOwnMark() {
        Reading reading = Reading.of("sku;price;stock\nK1;4.000;4.000\nK2;2,5;2.5\n");

        assertThat(reading.values(Field.PRICE)).containsExactly("4000", "2.5");
        assertThat(reading.values(Field.STOCK)).containsExactly("4", "2.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Preço de custo", "Precio oferta", "Sale price"})
    void anotherColumnOfMoneySettlesWhatTheColumnDoesNot(String header) {
        assertThat(Reading.of("sku;price;" + header + "\nK1;4.000;2,5\n").values(Field.PRICE))
                .containsExactly("4000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sku;price;NCM\nK1;4.000;6912.00\n",
                "sku;price;Peso (kg)\nK1;4.000;0.25\n",
                "sku;price;stock\nK1;4.000;2.5\n",
                "sku;price\nK1;4.000\nK2;2,5\nK3;2.5\n"
            })
    void withNoClearEvidenceTheUserDecides(String text) {
        ReadOptions comma = ReadOptions.AUTOMATIC.with(Notation.ofDecimal(DecimalMark.COMMA));

        assertRefused(() -> Reading.of(text), Reason.NEEDS_DECISION, "4.000", "row 2", "--decimal");
        assertThat(Reading.of(text, comma).values(Field.PRICE)).startsWith("4000");
    }

    @Test
    void aWeightStillShowsHowTheStockIsWritten() {
        assertThat(Reading.of("sku;stock;Peso\nK1;4.000;0,25\n").values(Field.STOCK))
                .containsExactly("4000");
    }

    @Test
    void oneSlipDoesNotUnsettleAColumn() {
        Reading reading = Reading.of("sku;price\nK1;4.000\nK2;2.5\n" + "K3;1,5\n".repeat(20));

        assertThat(reading.values(Field.PRICE)).startsWith("4000", "2.5");
    }

    @Test
    void aPriceThatIsNotUsedRaisesNoDoubt() {
        assertThat(Reading.of("sku;price\nK1;4.000\n", PriceUse.IGNORED).values(Field.PRICE))
                .containsOnlyNulls();
    }
}
