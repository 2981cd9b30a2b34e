package app.lote.text;

import java.math.BigDecimal;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Words messages, numbers and times in one language. Patterns are those of {@link MessageFormat}. Where advice differs
 * between the terminal and the window, the window's stands under the same code followed by {@code .window}.
 */
public final class Texts {
    public static final Locale PORTUGUESE = Locale.forLanguageTag("pt-BR");

    private static final ResourceBundle.Control ASKED_LANGUAGE_ONLY =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Locale locale;
    private final boolean window;

    private Texts(Locale locale, boolean window) {
        this.locale = locale;
        this.window = window;
    }

    public static Texts forTerminal(Locale locale) {
        return new Texts(locale, false);
    }

    public static Texts forWindow(Locale locale) {
        return new Texts(locale, true);
    }

    /** For JSON and the log, which never change with the language. */
    public static Texts english() {
        return forTerminal(Locale.US);
    }

    public Locale locale() {
        return locale;
    }

    public String get(String code, Object... arguments) {
        return get(Message.of(code, arguments));
    }

    public String get(Message message) {
        String code = message.code();
        ResourceBundle bundle = bundle(code.substring(0, code.indexOf('.')));
        String pattern = bundle.getString(window && bundle.containsKey(code + ".window") ? code + ".window" : code);
        return new MessageFormat(pattern, locale)
                .format(message.arguments().stream().map(this::worded).toArray());
    }

    public boolean has(String code) {
        return bundle(code.substring(0, code.indexOf('.'))).containsKey(code);
    }

    public ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle("app.lote.text." + name, locale, ASKED_LANGUAGE_ONLY);
    }

    public String number(long count) {
        return NumberFormat.getIntegerInstance(locale).format(count);
    }

    /** With every digit that it has. */
    public String number(BigDecimal value) {
        return decimal(value, 0);
    }

    /** With every digit that it has, and at least two decimals. */
    public String price(BigDecimal value) {
        return decimal(value, 2);
    }

    public String dateTime(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                .withLocale(locale)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    public String duration(Duration time) {
        if (time.toSeconds() < 10) {
            BigDecimal seconds =
                    BigDecimal.valueOf((time.toMillis() + 50) / 100, 1).stripTrailingZeros();
            return seconds.signum() == 0 && !time.isZero()
                    ? get("core.time.instant")
                    : get("core.time.seconds", seconds);
        }
        if (time.toSeconds() < 120) {
            return get("core.time.seconds", time.toSeconds());
        }
        return time.toHours() == 0
                ? get("core.time.minutes", time.toMinutes())
                : get("core.time.hours", time.toHours(), time.toMinutesPart());
    }

    private String decimal(BigDecimal value, int leastDecimals) {
        NumberFormat format = NumberFormat.getNumberInstance(locale);
        format.setMaximumFractionDigits(Math.max(leastDecimals, value.scale()));
        format.setMinimumFractionDigits(leastDecimals);
        return format.format(value);
    }

    private Object worded(Object argument) {
        if (argument instanceof Message inner) {
            return get(inner);
        }
        if (argument instanceof BigDecimal value) {
            return decimal(value, Math.max(0, value.scale()));
        }
        return argument instanceof Instant time ? dateTime(time) : argument;
    }
}
