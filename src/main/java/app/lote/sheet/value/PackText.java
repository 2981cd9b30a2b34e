package app.lote.sheet.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads how many units a pack holds, from the likes of "CX C/24", "Box of 12" and "6x750ml". */
public final class PackText {
    private static final int LONGEST = 40;
    private static final Pattern COUNT = Pattern.compile("(\\D*)([1-9]\\d{0,5})(\\D*)");
    private static final Pattern TIMES_A_MEASURE = Pattern.compile("(\\D*[1-9]\\d{0,3}) ?[xX×*/] ?[\\d.,]+ ?(\\D+)");
    private static final Pattern TIMES = Pattern.compile("\\d ?[xX×*/] ?\\d");
    private static final Map<String, Integer> NAMED_COUNTS =
            Map.of("pack.one", 1, "pack.dozen", 12, "pack.hundred", 100, "pack.thousand", 1000);

    private PackText() {}

    /** Null unless the text leaves no doubt. */
    public static @Nullable BigDecimal units(String text) {
        if (text.length() > LONGEST) {
            return null;
        }
        if (!Digits.anyIn(text)) {
            return NAMED_COUNTS.entrySet().stream()
                    .filter(named -> TermWords.named(named.getKey()).has(text))
                    .map(named -> BigDecimal.valueOf(named.getValue()))
                    .findFirst()
                    .orElse(null);
        }
        Matcher measured = TIMES_A_MEASURE.matcher(text);
        boolean timesAMeasure =
                measured.matches() && TermWords.named("pack.measure").has(measured.group(2));
        Matcher count = COUNT.matcher(timesAMeasure ? measured.group(1) : text);
        return count.matches() && countsUnits(count.group(1), count.group(3)) ? new BigDecimal(count.group(2)) : null;
    }

    /** Whether the text speaks of several units, even if not clearly of how many. */
    public static boolean mayBePack(String text) {
        return namesPack(text)
                || (text.length() <= LONGEST && TIMES.matcher(text).find());
    }

    /** Whether the text would be a pack of several under any header, as a bare number would not. */
    public static boolean isPlainlyPack(String text) {
        BigDecimal units = mayBePack(text) ? units(text) : null;
        return units != null && units.compareTo(BigDecimal.ONE) > 0;
    }

    private static boolean namesPack(String text) {
        return text.length() <= LONGEST && TermWords.named("pack.box").isIn(text);
    }

    /** In "2 boxes" the number counts no units, but in "12/box" and "12 per box" it does. */
    private static boolean countsUnits(String before, String after) {
        List<String> following = HeaderKey.words(after);
        boolean countsBoxes = !following.isEmpty()
                && namesPack(following.get(0))
                && !TermWords.named("pack.counted").has(following.get(0))
                && !after.contains("/");
        return !countsBoxes
                && !before.strip().matches("[-.,]")
                && Stream.concat(HeaderKey.words(before).stream(), following.stream())
                        .allMatch(PackText::isPackWord);
    }

    private static boolean isPackWord(String word) {
        return namesPack(word)
                || TermWords.named("pack.one").has(word)
                || TermWords.named("pack.filler").has(word);
    }
}
