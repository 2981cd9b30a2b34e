package app.lote.text;

import java.math.BigDecimal;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Currency;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words messages, numbers and times in one language. Patterns are those of {@link MessageFormat}. Where advice differs
 * between the terminal and the window, the window's stands under the same code followed by {@code .window}.
 */
public final class Texts {
    public static final Locale PORTUGUESE = Locale.forLanguageTag("pt-BR");

    private static final String MONEY = "core.money";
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
        Stream<Object> arguments = message.arguments().stream().map(this::worded);
        if (code.equals(MONEY)) {
            arguments = Stream.concat(
                    arguments, Stream.of(signOf(message.arguments().get(1).toString())));
        }
        return new MessageFormat(pattern, locale).format(arguments.toArray());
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

    /** Such as "40.90 BRL" in English and "R$ 40,90" in Portuguese. With no currency, it is the {@link #price}. */
    public String money(BigDecimal amount, @Nullable String currency) {
        return currency == null ? price(amount) : get(MONEY, price(amount), currency);
    }

    public String day(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(locale)
                .format(day);
    }

    /** To the minute. */
    public String dateTime(Instant time) {
        return dateTime(time, FormatStyle.SHORT);
    }

    /** To the second, for the steps of one job. */
    public String exactTime(Instant time) {
        return dateTime(time, FormatStyle.MEDIUM);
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

    private String dateTime(Instant time, FormatStyle clock) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, clock)
                .withLocale(locale)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    /** A sheet or a shop may name a currency that Java does not know. */
    private String signOf(String currency) {
        try {
            return Currency.getInstance(currency).getSymbol(locale);
        } catch (IllegalArgumentException e) {
            return currency;
        }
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
        if (argument instanceof LocalDate day) {
            return day(day);
        }
        return argument instanceof Instant time ? dateTime(time) : argument;
    }
}
