package app.lote.model.naming;

import app.lote.model.naming.Lexicon.Entry;
import java.util.List;
import java.util.function.IntConsumer;

/** The cosine of two names' TF-IDF vectors of three letters in a row. Spelling and spacing hardly move it. */
final class Trigrams {
    private static final int BUCKETS = 1 << 17;

    private final float[] squaredWeights = new float[BUCKETS];

    /** For each trigram, the last visit that met it. This saves a set for each name. */
    private final int[] lastVisit = new int[BUCKETS];

    private final int[] inFocus = new int[BUCKETS];
    private int visit;
    private int focus;
    private float focusLength;

    Trigrams(List<Entry[]> offers, List<Entry[]> products) {
        int[] names = new int[BUCKETS];
        for (List<Entry[]> side : List.of(offers, products)) {
            side.forEach(name -> forEach(name, trigram -> names[trigram]++));
        }
        for (int trigram = 0; trigram < BUCKETS; trigram++) {
            float weight = Lexicon.rarity(names[trigram], offers.size() + products.size());
            squaredWeights[trigram] = weight * weight;
        }
    }

    /** Sets the name that {@link #cosineWith} compares others with. */
    void focusOn(Entry[] name) {
        focus++;
        focusLength = 0;
        forEach(name, trigram -> {
            inFocus[trigram] = focus;
            focusLength += squaredWeights[trigram];
        });
    }

    double cosineWith(Entry[] name) {
        float[] lengthAndShared = new float[2];
        forEach(name, trigram -> {
            lengthAndShared[0] += squaredWeights[trigram];
            lengthAndShared[1] += inFocus[trigram] == focus ? squaredWeights[trigram] : 0;
        });
        return lengthAndShared[1] == 0 ? 0 : lengthAndShared[1] / Math.sqrt(lengthAndShared[0] * focusLength);
    }

    /** Each one once. Those that span two words are left out, so that the order of words does not count. */
    private void forEach(Entry[] name, IntConsumer action) {
        visit++;
        for (Entry entry : name) {
            Word word = entry.word;
            String text = word.kind() == Word.Kind.FILLER ? "" : word.meaning();
            int window = 0;
            for (int at = 0; at < text.length(); at++) {
                window = (window << 10 | (text.charAt(at) & 0x3FF)) & 0x3FFFFFFF;
                if (at == 0 && text.length() > 1) {
                    continue;
                }
                int trigram = (window * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(BUCKETS - 1);
                if (lastVisit[trigram] != visit) {
                    lastVisit[trigram] = visit;
                    action.accept(trigram);
                }
            }
        }
    }
}
