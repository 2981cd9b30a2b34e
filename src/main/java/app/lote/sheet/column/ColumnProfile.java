package app.lote.sheet.column;

import app.lote.sheet.format.Cell;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.NumberWords;
import app.lote.sheet.value.Numeral;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What kind of values a column holds. Every filled cell is counted, but only the first hundred are examined, wherever in
 * the file they stand. Where those are all zeros, so is any later amount.
 */
public final class ColumnProfile {

    private static final int EXAMINED = 100;
    private static final int LONGEST_CODE = 40;
    private static final int LONGEST_NAME = 150;
    private static final int DIGITS_OF_A_BARCODE = 8;
    private static final int LEAST_WHOLE_PRICE = 200;
    private static final int MOST_RATES = 6;

    private final Set<Integer> hashes = new HashSet<>();
    /** Short texts that are no numbers. Whether they stand for one is looked up only if that matters. */
    private final List<String> labels = new ArrayList<>();

    private int filled;
    private int examined;
    private int amounts;
    private int money;
    private int fractions;
    private int counts;
    private int flags;
    private int serials;
    private int codes;
    private int barcodes;
    private int words;
    private int spaced;
    private int longTexts;
    private long previous;
    private long largest;
    private String sample = "";
    private String amount = "";

    void add(Cell cell) {
        filled++;
        if (examined < EXAMINED && !cell.isBlankAsNumber()) {
            examined++;
            String text = cell.value();
            hashes.add(text.hashCode());
            sample = sample.isEmpty() ? text : sample;
            examineAsText(text);
            examineAsNumber(cell, text);
        } else if (amount.isEmpty()
                && amounts > 0
                && examined == EXAMINED
                && !cell.text().equals(sample)) {
            examineAfterZeros(cell);
        }
    }

    /** A column of offers may have nothing but zeros for thousands of rows. */
    private void examineAfterZeros(Cell cell) {
        Numeral numeral = cell.numeral();
        if (numeral != null && numeral.value().signum() != 0 && !cell.text().equals("1")) {
            examined++;
            examineAsNumber(cell, cell.value());
        }
    }

    private void examineAsText(String text) {
        int digits = digitsIn(text);
        boolean space = text.indexOf(' ') >= 0;
        boolean link = isLink(text);
        boolean code = digits > 0 && !space && !link && text.length() <= LONGEST_CODE;
        codes += code ? 1 : 0;
        barcodes += digits == text.length() && digits >= DIGITS_OF_A_BARCODE ? 1 : 0;
        words += lettersIn(text) >= Math.max(2, digits) && !code && !link ? 1 : 0;
        spaced += space ? 1 : 0;
        longTexts += isLongText(text) ? 1 : 0;
    }

    private static int digitsIn(String text) {
        int digits = 0;
        for (int i = 0; i < Math.min(text.length(), LONGEST_NAME); i++) {
            digits += Digits.isDigit(text.charAt(i)) ? 1 : 0;
        }
        return digits;
    }

    private static int lettersIn(String text) {
        int letters = 0;
        for (int i = 0; i < Math.min(text.length(), LONGEST_NAME); i++) {
            letters += Character.isLetter(text.charAt(i)) ? 1 : 0;
        }
        return letters;
    }

    private static boolean isLink(String text) {
        return text.contains("://") || text.endsWith(".jpg") || text.endsWith(".png");
    }

    private static boolean isLongText(String text) {
        return text.length() > LONGEST_NAME || text.contains("</");
    }

    private void examineAsNumber(Cell cell, String text) {
        Numeral numeral = cell.numeral();
        if (numeral == null) {
            if (text.length() <= LONGEST_CODE) {
                labels.add(text);
            }
            return;
        }
        counts++;
        if (text.endsWith("%")) {
            labels.add(text);
        }
        boolean whole = Digits.only(text, 0);
        boolean label = whole && (text.length() >= DIGITS_OF_A_BARCODE || (text.length() > 1 && text.charAt(0) == '0'));
        if (!label && !text.endsWith("%")) {
            amounts++;
            fractions += whole ? 0 : 1;
            money += numeral.currency() == null ? 0 : 1;
            amount = amount.isEmpty() && numeral.value().signum() != 0 ? text : amount;
        }
        examineAsOrdinal(whole && !label ? Long.parseLong(text) : -1);
    }

    /** With -1 for a value that is no small whole number. */
    private void examineAsOrdinal(long value) {
        flags += value == 0 || value == 1 ? 1 : 0;
        // Line numbers may start again in each section.
        serials += value == 1 || value == previous + 1 ? 1 : 0;
        previous = value;
        largest = Math.max(largest, value);
    }

    public int filled() {
        return filled;
    }

    /** Whether it holds nothing but blanks and dashes. */
    public boolean isEmpty() {
        return examined == 0;
    }

    /** One of its values, an amount other than zero if it has any. */
    public String sample() {
        return NameList.sample(holdsAmounts() ? amount : sample);
    }

    /** Numbers that could be money. Zeros alone, and numbers as long as barcodes, are not. */
    boolean holdsAmounts() {
        return !amount.isEmpty() && (isMost(amounts) || isMost(amounts + labelsThat(NumberWords::isOnRequest)));
    }

    boolean hasAnAmount() {
        return !amount.isEmpty();
    }

    /** False for rates and pack sizes, which are small whole numbers or a few values that repeat. */
    boolean variesLikePrices() {
        return (fractions > 0 || largest >= LEAST_WHOLE_PRICE) && hashes.size() > Math.min(examined / 2, MOST_RATES);
    }

    boolean hasFractions() {
        return fractions > 0;
    }

    /** Amounts with a currency beside them. */
    public boolean holdsMoney() {
        return isMost(money);
    }

    boolean holdsCounts() {
        return (isMost(counts) || isMost(counts + labelsThat(text -> NumberWords.stock(text) != null)))
                && !holdsFlags();
    }

    boolean holdsFlags() {
        return examined > 0 && flags == examined;
    }

    boolean numbersLines() {
        return examined > 1 && isNearlyAll(serials) && !holdsFlags();
    }

    boolean holdsCodes() {
        return isNearlyAll(codes) && !numbersLines() && !holdsFlags() && !holdsMoney() && isMost(hashes.size());
    }

    boolean holdsOnlyNumbers() {
        return isNearlyAll(counts);
    }

    boolean holdsBarcodes() {
        return isMost(barcodes);
    }

    /** Short texts, as names are. */
    boolean holdsWords() {
        return isMost(words) && longTexts * 5 <= examined;
    }

    boolean holdsPhrases() {
        return isMost(spaced);
    }

    boolean isDistinct() {
        return examined > 0 && hashes.size() == examined;
    }

    boolean isVaried() {
        return isMost(hashes.size());
    }

    /** Whether most of its values are short texts or percentages that pass the test. */
    boolean holdsLabels(Predicate<String> test) {
        return isMost(labelsThat(test));
    }

    int labelsThat(Predicate<String> test) {
        return (int) labels.stream().filter(test).count();
    }

    private boolean isMost(int count) {
        return count * 2 > examined;
    }

    private boolean isNearlyAll(int count) {
        return examined > 0 && count * 10 >= examined * 9;
    }
}
