package app.lote.ui.kit.controls;

import app.lote.model.sheet.DecimalMark;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user typed into one field. Reading it as a number fails with a message that names the field.
 *
 * @param label the code of the field's label
 */
public record TypedValues(String text, String label) {
    public TypedValues {
        text = text.strip();
    }

    public static @Nullable String orNull(String text) {
        return text.isBlank() ? null : text.strip();
    }

    /** How the user's language writes decimals, which settles a number such as "1.250". */
    public static DecimalMark decimalIn(Texts texts) {
        return DecimalFormatSymbols.getInstance(texts.locale()).getDecimalSeparator() == ','
                ? DecimalMark.COMMA
                : DecimalMark.POINT;
    }

    /** A number as one would type it: with no groups. */
    public static String spell(BigDecimal number, Texts texts) {
        return number.toPlainString().replace('.', decimalIn(texts) == DecimalMark.COMMA ? ',' : '.');
    }

    public int whole() {
        if (!text.matches("\\d{1,9}")) {
            throw Failure.of(Reason.INVALID, "ui.typed.whole", Message.of(label));
        }
        return Integer.parseInt(text);
    }

    public Optional<Integer> wholeIfAny() {
        return text.isEmpty() ? Optional.empty() : Optional.of(whole());
    }

    /** With or without its sign. */
    public Optional<BigDecimal> percentIfAny() {
        return new TypedValues(text.replace("%", ""), label).numberIfAny();
    }

    /** With either decimal mark, and no groups. */
    public Optional<BigDecimal> numberIfAny() {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        if (!text.matches("\\d{1,9}([.,]\\d{1,6})?")) {
            throw Failure.of(Reason.INVALID, "ui.typed.number", Message.of(label));
        }
        return Optional.of(new BigDecimal(text.replace(',', '.')));
    }
}
