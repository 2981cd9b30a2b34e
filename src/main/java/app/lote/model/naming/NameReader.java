package app.lote.model.naming;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.naming.Vocabulary.Unit;
import app.lote.model.naming.Word.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parts a name into its words, model numbers and quantities. */
final class NameReader {
    /** Some lists have a whole description for a name. Comparing two names takes the product of their lengths. */
    private static final int MOST_WORDS = 48;

    private static final int LONGEST_WORD = 40;

    /** Chinese has no spaces, so each of its characters is a word. */
    private static final String LETTER = "[\\p{L}\\p{M}&&[^\\p{IsHan}]]";

    private static final String ALPHANUMERIC = "[\\p{L}\\p{M}\\d&&[^\\p{IsHan}]]";
    private static final String END = "(?!" + ALPHANUMERIC + ")";
    private static final String NUMBER = "(?:[1-9]/[1-9]\\d?(?!\\d)|\\d{1,6}(?:[.,]\\d{1,4})?)";
    private static final String UNIT = Vocabulary.unitSpellings().stream()
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    private static final Pattern ONE_NUMBER = Pattern.compile(NUMBER);

    /** Such as 0,5kg, 12x350ml and 30 x 40. */
    private static final Pattern QUANTITY = Pattern.compile("(" + NUMBER + "(?: ?[x×*] ?" + NUMBER + "){0,3})(?:[ -]?("
            + UNIT + ")(?!/\\D)(?:" + END + "|(?=x\\d))|" + END + "(?![-/]\\d))");

    /** What stands before a count, as in c/12, cx 12 and pack of 12. */
    private static final Pattern COUNT_LEAD = Pattern.compile(
            "(?:c/|x|(?:cx|caixa|caja|pct|fd|fardo|kit|pack|box|case|set|lot)(?: (?:of|de|com|con|c/))?) ?(?=\\d)");

    private static final Pattern PREPOSITION = Pattern.compile("(?:w/o\\b|[cpsw]/(?! ?[pmgl]{1,2}\\b))");
    private static final Pattern RUN = Pattern.compile(ALPHANUMERIC + "+|\\p{IsHan}");

    /** A word that may have a quantity stuck to it, as in cafe500g. */
    private static final Pattern LETTERS = Pattern.compile("(?![a-z&&[^aeiou]]+\\d)" + LETTER + "{4,}(?=\\d)");

    /** Such as kx-tg9361b and 010-00576-00. A longer run of letters is a word of its own. */
    private static final Pattern MODEL = Pattern.compile("(?:[a-z]{1,4}[-/]){0,3}[a-z]*\\d[a-z\\d]*+"
            + "(?:[-/](?:[a-z]*\\d[a-z\\d]*+|[a-z]{1,3}(?![a-z/]))){0,5}" + END);

    /** A model number with no digit. Abbreviations are shorter. */
    private static final Pattern NO_VOWELS = Pattern.compile("[a-z&&[^aeiouy]]{6,}");

    private static final Pattern SHOE_SIZES = Pattern.compile("\\d\\d[-/]\\d\\d");

    private final String text;
    private final Matcher matcher;
    private final List<Placed> words = new ArrayList<>();
    private int at;

    /** A word, and where it stands in the name. */
    record Placed(Word word, int start, int end) {}

    private NameReader(String name) {
        this.text = ProductMatcher.plain(name);
        this.matcher = RUN.matcher(text);
    }

    static List<Placed> read(String name) {
        NameReader reader = new NameReader(name);
        while (reader.at < reader.text.length() && reader.words.size() < MOST_WORDS) {
            reader.next();
        }
        return reader.words;
    }

    private void next() {
        if (!Character.isLetterOrDigit(text.charAt(at))) {
            at++;
        } else if (!readQuantity() && !readCount() && !readPreposition() && !readModel()) {
            readWord();
        }
    }

    private boolean readQuantity() {
        if (!Character.isDigit(text.charAt(at)) || !finds(QUANTITY, at)) {
            return false;
        }
        Unit unit = Vocabulary.unit(matcher.group(2));
        int end = matcher.end();
        if (unit == null && matcher.group().matches("\\d{5,}")) {
            return false;
        }
        Matcher numbers = ONE_NUMBER.matcher(text).region(at, matcher.end(1));
        int last = matcher.end(1);
        while (numbers.find()) {
            at = numbers.start();
            boolean isLast = numbers.end() == last;
            BigDecimal number =
                    valueOf(numbers.group(), unit != null && unit.size().intValue() < 1000);
            Word word;
            if (unit == null) {
                word = new Word(Kind.NUMBER, squeezed(numbers.end()), spelt(number), spelt(number));
            } else if (!isLast && (unit.kind() == Kind.MASS || unit.kind() == Kind.VOLUME)) {
                word = count(number, numbers.end());
            } else if (unit.kind() == Kind.COUNT) {
                word = count(number.multiply(unit.size()), end);
            } else {
                String amount = spelt(number.multiply(unit.size()));
                word = new Word(unit.kind(), squeezed(isLast ? end : numbers.end()), amount, spelt(number));
            }
            add(word, isLast ? end : numbers.end());
        }
        return true;
    }

    private boolean readCount() {
        if ("cxpfkbsl".indexOf(text.charAt(at)) < 0 || !finds(COUNT_LEAD, at)) {
            return false;
        }
        int lead = matcher.end();
        boolean afterNumber =
                !words.isEmpty() && !words.get(words.size() - 1).word().number().isEmpty();
        // 350ml x12 is a dozen, but X12 by itself is a model.
        if ((text.charAt(at) == 'x' && !afterNumber) || !finds(QUANTITY, lead)) {
            return false;
        }
        if (matcher.group().matches("\\d{1,3}")) {
            add(count(new BigDecimal(matcher.group()), matcher.end()), matcher.end());
            return true;
        }
        if (matcher.group(2) == null && text.charAt(at) != 'c') {
            return false;
        }
        at = lead;
        return true;
    }

    /** Alone, these letters are sizes. */
    private boolean readPreposition() {
        if (!text.startsWith("/", at + 1) || !finds(PREPOSITION, at)) {
            return false;
        }
        boolean without = text.charAt(at) == 's' || matcher.end() - at > 2;
        add(requireNonNull(Vocabulary.word(without ? "without" : "with")), matcher.end());
        return true;
    }

    private boolean readModel() {
        if (!hasDigitBeforeSpace()) {
            return false;
        }
        if (finds(LETTERS, at)) {
            int end = matcher.end();
            if (finds(QUANTITY, end) && matcher.group(2) != null) {
                add(wordOf(squeezed(end), Kind.PLAIN), end);
                return true;
            }
        }
        if (!finds(MODEL, at)) {
            return false;
        }
        int end = matcher.end();
        for (int mark = at; mark < end; mark++) {
            if (!Character.isLetterOrDigit(text.charAt(mark)) && isMeasureAt(mark + 1)) {
                end = mark;
            }
        }
        String model = squeezed(end);
        Kind kind = model.chars().anyMatch(Character::isDigit) ? Kind.MODEL : Kind.PLAIN;
        add(wordOf(model, SHOE_SIZES.matcher(text).region(at, end).matches() ? Kind.SIZE : kind), end);
        return true;
    }

    /** Most words have none, and this is far quicker than the patterns. */
    private boolean hasDigitBeforeSpace() {
        for (int i = at; i < text.length() && text.charAt(i) != ' '; i++) {
            if (Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** A unit of one letter is as often the end of a model number. */
    private boolean isMeasureAt(int start) {
        return finds(QUANTITY, start)
                && matcher.group(2) != null
                && matcher.group(2).length() > 1;
    }

    private void readWord() {
        if (finds(RUN, at)) {
            String word = squeezed(matcher.end());
            add(wordOf(word, NO_VOWELS.matcher(word).matches() ? Kind.MODEL : Kind.PLAIN), matcher.end());
        } else {
            at++;
        }
    }

    private static Word wordOf(String text, Kind otherwise) {
        Word known = Vocabulary.word(text);
        return known != null ? known : new Word(otherwise, text);
    }

    private Word count(BigDecimal number, int end) {
        return new Word(
                number.compareTo(BigDecimal.ONE) == 0 ? Kind.FILLER : Kind.COUNT,
                squeezed(end),
                spelt(number),
                spelt(number));
    }

    /** 1.000 g is a thousand, and 1.000 kg is one. */
    private static BigDecimal valueOf(String number, boolean mayGroup) {
        int slash = number.indexOf('/');
        if (slash > 0) {
            return new BigDecimal(number.substring(0, slash))
                    .divide(new BigDecimal(number.substring(slash + 1)), MathContext.DECIMAL32);
        }
        String pointed = number.replace(',', '.');
        boolean grouped = mayGroup && pointed.charAt(0) != '0' && pointed.indexOf('.') == pointed.length() - 4;
        return new BigDecimal(grouped ? pointed.replace(".", "") : pointed);
    }

    private static String spelt(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** From here to there, with a decimal point and no other mark. */
    private String squeezed(int end) {
        StringBuilder kept = new StringBuilder();
        for (int i = at; i < end && kept.length() < LONGEST_WORD; i++) {
            char next = text.charAt(i);
            if (Character.isLetterOrDigit(next)) {
                kept.append(next);
            } else if (next == '.' || next == ',') {
                kept.append('.');
            }
        }
        return kept.toString();
    }

    private boolean finds(Pattern pattern, int start) {
        return matcher.usePattern(pattern).region(start, text.length()).lookingAt();
    }

    private void add(Word word, int end) {
        words.add(new Placed(word, at, end));
        at = end;
    }
}
