package app.lote.model.naming;

import app.lote.model.naming.Lexicon.Entry;
import app.lote.model.naming.Word.Kind;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two names, word against word: what each has that the other lacks, and whether that makes them other goods. */
final class NamePair {
    /** A word with this much credit or more has its counterpart in the other name. */
    private static final float FOUND = 0.85f;

    private static final float RESEMBLES = 0.6f;

    /** A shorter one, such as A4 or E27, is a standard that many goods share. */
    private static final int SHORTEST_OWN_MODEL = 4;

    /** How many names may have a model number for it still to name one product. */
    private static final int MOST_USES_OF_OWN_MODEL = 4;

    /** Such as 3rd, 1080p and 85mbps: no model, but a rank, or a figure with a unit that the vocabulary lacks. */
    private static final Pattern RATING = Pattern.compile(
            "(?:\\d+(?:st|nd|rd|th))+|\\d+(?:[pikx]|mp|[kmg]?hz|[mg]bps|rpm|m?ah|dpi|lm|btus?|bits?|ports?|pins?|way|[ie][nm]\\d)");

    private final Side offer;
    private final Side product;
    private boolean sharesWord;
    private boolean sharesModel;
    private float modelLikeness;

    /** One of the names, with how well the other has each of its words, from 0 to 1. */
    private static final class Side {
        final Entry[] words;
        final float[] credit;

        Side(Entry[] words) {
            this.words = words;
            this.credit = new float[words.length];
        }

        void raise(int word, float to) {
            credit[word] = Math.max(credit[word], to);
        }

        boolean lacks(int word) {
            return credit[word] < FOUND && words[word].word.kind() != Kind.FILLER;
        }

        /** The kinds of the words that the other name lacks. */
        Set<Kind> unmatched() {
            Set<Kind> kinds = EnumSet.noneOf(Kind.class);
            for (int i = 0; i < words.length; i++) {
                if (lacks(i)) {
                    kinds.add(words[i].word.kind());
                }
            }
            return kinds;
        }

        long unmatchedCount() {
            return IntStream.range(0, words.length).filter(this::lacks).count();
        }

        /** Whether its word is the other name's without the unit. In "type 1, 5 kg", the 1 is no weight. */
        boolean leavesOutUnit(Word own, Word other) {
            return own.kind() == Kind.NUMBER
                    && own.number().equals(other.number())
                    && Stream.of(words).noneMatch(entry -> entry.word.kind() == other.kind());
        }

        double shareFound() {
            double found = 0;
            double all = 0;
            for (int i = 0; i < words.length; i++) {
                found += credit[i] * words[i].weight();
                all += words[i].weight();
            }
            return all == 0 ? 0 : found / all;
        }
    }

    NamePair(Entry[] offerWords, Entry[] productWords) {
        offer = new Side(offerWords);
        product = new Side(productWords);
        for (int i = 0; i < offerWords.length; i++) {
            for (int j = 0; j < productWords.length; j++) {
                compare(i, j);
            }
        }
    }

    /** With no other names to tell which words are common. */
    static NamePair of(String offerName, String productName) {
        Lexicon lexicon = new Lexicon();
        return new NamePair(
                lexicon.add(NameReader.read(offerName), true), lexicon.add(NameReader.read(productName), false));
    }

    boolean offerDiffersAt(int word) {
        return offer.lacks(word);
    }

    /**
     * About 1 for the same words, and up to 0.3 more with the same model number. A supplier's name is mostly the terser
     * one, so its words count double. The weights were fitted to half of two public sets of labelled pairs.
     */
    double likeness(double trigramCosine) {
        double words = 0.22 * trigramCosine + 0.5 * offer.shareFound() + 0.2 * product.shareFound();
        double firstWords = 0.02 * offer.credit[0] + 0.06 * product.credit[0];
        return words + firstWords + 0.2 * modelLikeness + (sharesModel ? 0.1 : 0);
    }

    /** Where both names state a thing, and differently. A count is stated by leaving it out too: that is one. */
    Set<Objection> clashes() {
        Set<Kind> ours = offer.unmatched();
        Set<Kind> theirs = product.unmatched();
        Set<Objection> clashes = EnumSet.noneOf(Objection.class);
        if (ours.contains(Kind.COUNT) || theirs.contains(Kind.COUNT)) {
            clashes.add(Objection.QUANTITY);
        }
        ours.retainAll(theirs);
        for (Kind kind : ours) {
            switch (kind) {
                case COLOUR -> clashes.add(Objection.COLOUR);
                case MASS, VOLUME -> clashes.add(Objection.QUANTITY);
                case SIZE, NUMBER, LENGTH, INCHES, BYTES -> clashes.add(Objection.SIZE);
                case WATTS, VOLTS -> clashes.add(Objection.MODEL);
                case MODEL -> {
                    if (!sharesModel) {
                        clashes.add(Objection.MODEL);
                    }
                }
                default -> {}
            }
        }
        return clashes;
    }

    /** Whether each has all of the other's words. One word more is as often a flavour as it is nothing. */
    boolean hasSameWords() {
        return sharesWord && offer.unmatchedCount() + product.unmatchedCount() == 0;
    }

    /**
     * Whether both name one model, which they may then describe in other words. But where names are otherwise alike, one
     * swapped word is a flavour, a brand or a version, and one more number is a size.
     */
    boolean isSameModel() {
        long ours = offer.unmatchedCount();
        long theirs = product.unmatchedCount();
        Set<Kind> kinds = offer.unmatched();
        kinds.addAll(product.unmatched());
        boolean addsSize = ours + theirs == 1 && (kinds.contains(Kind.SIZE) || kinds.contains(Kind.NUMBER));
        return sharesModel
                && !(ours == 1 && theirs == 1 && kinds.size() == 1)
                && !addsSize
                && !kinds.contains(Kind.VARIANT)
                && !(offer.lacks(0) && product.lacks(0));
    }

    private void compare(int i, int j) {
        Entry ours = offer.words[i];
        Entry theirs = product.words[j];
        Word one = ours.word;
        Word other = theirs.word;
        if (ours == theirs
                || one.means(other)
                || offer.leavesOutUnit(one, other)
                || product.leavesOutUnit(other, one)) {
            credit(i, j, 1);
            noteShared(ours);
            return;
        }
        if (one.text().charAt(0) == other.text().charAt(0)) {
            if (joins(offer, i, product, j) || joins(product, j, offer, i)) {
                return;
            }
            if (one.abbreviates(other) || other.abbreviates(one)) {
                credit(i, j, one.abbreviates(other) ? creditFor(ours, other) : creditFor(theirs, one));
            }
        }
        if (one.kind() == Kind.MODEL || other.kind() == Kind.MODEL) {
            compareModels(i, j, one.text(), other.text());
        }
    }

    /** A word that both sides use may be an abbreviation, but is not taken for one. A plural is always its singular. */
    private static float creditFor(Entry abbreviation, Word full) {
        boolean plural = full.text().length() == abbreviation.word.text().length() + 1
                && full.text().endsWith("s");
        return plural || !abbreviation.isOnBothSides() ? FOUND : RESEMBLES;
    }

    /** Makers add letters to a model number for its colour or its market, and shops leave them out. */
    private void compareModels(int i, int j, String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        if (shorter < 3) {
            return;
        }
        int common = one.contains(other) || other.contains(one) ? shorter : commonStart(one, other);
        if (common == shorter
                && common > SHORTEST_OWN_MODEL
                && addsColour(one.length() > shorter ? one : other, common)) {
            credit(i, j, FOUND);
            noteShared(one.length() > shorter ? product.words[j] : offer.words[i]);
        } else if (common >= 3) {
            float likeness = 2f * common / (one.length() + other.length()) * (common == shorter ? 1 : RESEMBLES);
            credit(i, j, likeness * (FOUND - 0.05f));
            if (common >= SHORTEST_OWN_MODEL) {
                modelLikeness = Math.max(modelLikeness, likeness);
            }
        }
    }

    /** Whether the model number only goes on with a letter or two, while both names state the same colour in words. */
    private boolean addsColour(String longer, int from) {
        return longer.length() - from <= 2
                && longer.substring(from).chars().allMatch(Character::isLetter)
                && Stream.of(offer.words)
                        .filter(ours -> ours.word.kind() == Kind.COLOUR)
                        .anyMatch(ours -> Stream.of(product.words).anyMatch(theirs -> ours.word.means(theirs.word)));
    }

    /** Whether one word is several of the other name's, written together. If so, all of them are credited. */
    private boolean joins(Side whole, int word, Side parted, int first) {
        String text = whole.words[word].word.text();
        int at = 0;
        int next = first;
        while (next < parted.words.length
                && at < text.length()
                && text.startsWith(parted.words[next].word.text(), at)) {
            at += parted.words[next++].word.text().length();
        }
        Kind kind = whole.words[word].word.kind();
        // The digits of 1/2 and of 1 x 2 are not twelve.
        if (at < text.length() || (kind != Kind.PLAIN && kind != Kind.MODEL)) {
            return false;
        }
        whole.raise(word, 1);
        for (int part = first; part < next; part++) {
            parted.raise(part, 1);
        }
        noteShared(whole.words[word]);
        return true;
    }

    private void noteShared(Entry shared) {
        sharesWord |= shared.word.kind() == Kind.PLAIN;
        if (shared.word.kind() == Kind.MODEL && shared.word.text().length() >= SHORTEST_OWN_MODEL) {
            boolean own = shared.uses() <= MOST_USES_OF_OWN_MODEL
                    && !RATING.matcher(shared.word.text()).matches();
            sharesModel |= own;
            modelLikeness = Math.max(modelLikeness, own ? 1 : RESEMBLES);
        }
    }

    private void credit(int i, int j, float amount) {
        offer.raise(i, amount);
        product.raise(j, amount);
    }

    private static int commonStart(String one, String other) {
        int at = 0;
        while (at < one.length() && at < other.length() && one.charAt(at) == other.charAt(at)) {
            at++;
        }
        return at;
    }
}
