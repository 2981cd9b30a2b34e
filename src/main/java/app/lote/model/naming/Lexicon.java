package app.lote.model.naming;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words of all the names that are compared, each kept once, with how many names have it. */
final class Lexicon {
    private final Map<Word, Entry> entries = new HashMap<>();
    private final Map<String, int[]> namesByMeaning = new HashMap<>();
    private int names;

    /** A word, with what its use in all the names says about it. */
    final class Entry {
        final Word word;
        private final int[] uses;
        private boolean inOffers;
        private boolean inProducts;
        private float weight = -1;

        private Entry(Word word) {
            this.word = word;
            this.uses = namesByMeaning.computeIfAbsent(word.meaning(), any -> new int[1]);
        }

        /** Its inverse document frequency. It must not be asked for until all names have been added. */
        float weight() {
            if (weight < 0) {
                weight = word.kind() == Word.Kind.FILLER ? 0 : rarity(uses[0], names);
            }
            return weight;
        }

        int uses() {
            return uses[0];
        }

        /** One that both the supplier and the shop write is a word in its own right, and no abbreviation. */
        boolean isOnBothSides() {
            return inOffers && inProducts;
        }
    }

    /** The inverse document frequency of what so many of the names have. It is above 0 even for what all have. */
    static float rarity(int having, int all) {
        return (float) Math.log(1 + (all + 1.0) / (having + 1));
    }

    /** The entries for the words of one more name. */
    Entry[] add(List<NameReader.Placed> words, boolean ofOffer) {
        names++;
        Entry[] found = new Entry[words.size()];
        for (int i = 0; i < found.length; i++) {
            Entry entry = entries.computeIfAbsent(words.get(i).word(), Entry::new);
            entry.inOffers |= ofOffer;
            entry.inProducts |= !ofOffer;
            entry.uses[0] += Arrays.asList(found).contains(entry) ? 0 : 1;
            found[i] = entry;
        }
        return found;
    }
}
