package app.lote.model.naming;

import app.lote.model.naming.Lexicon.Entry;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * An inverted index that finds the few names worth comparing with one. Its keys are words, their starts and ends, and the
 * parts of model numbers, so it finds abbreviated and misspelt names too.
 */
final class CandidateIndex {
    private static final int BUCKETS = 1 << 20;

    /**
     * A search takes its rarest keys first, and these limits on its hits bound its time in a large catalog. Each word's
     * rarest key gets the higher one: its other keys mostly find the same names again, and would crowd out other words.
     */
    private static final int MOST_HITS = 25_000;

    private static final int MOST_HITS_FOR_FURTHER_KEYS = 8_000;

    private static final int PART = 4;

    /** Where each key's names begin in {@link #postings}. */
    private final int[] starts = new int[BUCKETS + 1];

    private final Comparator<Integer> rarestFirst = Comparator.comparingInt(this::sizeOf);
    private final int[] postings;
    private final float[] lengths;
    private final float[] scores;
    private final int[] touched;

    CandidateIndex(List<Entry[]> names) {
        lengths = new float[names.size()];
        scores = new float[names.size()];
        touched = new int[names.size()];
        for (Entry[] name : names) {
            for (int key : keysOf(name)) {
                starts[key + 1]++;
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        postings = new int[starts[BUCKETS]];
        int[] next = starts.clone();
        for (int name = 0; name < names.size(); name++) {
            double sum = 0;
            for (int key : keysOf(names.get(name))) {
                postings[next[key]++] = name;
                sum += weightOf(key);
            }
            lengths[name] = (float) Math.sqrt(sum);
        }
    }

    /** The places of the names that are most like this one, the nearest first. */
    int[] nearest(Entry[] name, int most) {
        Set<Integer> leading = new HashSet<>();
        for (Entry entry : name) {
            IntStream.of(keysOf(entry))
                    .filter(key -> sizeOf(key) > 0)
                    .boxed()
                    .min(rarestFirst)
                    .ifPresent(leading::add);
        }
        int count = 0;
        int hits = 0;
        for (int key : IntStream.of(keysOf(name)).boxed().sorted(rarestFirst).toList()) {
            int limit = leading.contains(key) ? MOST_HITS : MOST_HITS_FOR_FURTHER_KEYS;
            if (count < most || hits + sizeOf(key) <= limit) {
                hits += sizeOf(key);
                count = score(key, count);
            }
        }
        return takeBest(count, Math.min(most, count));
    }

    /** Takes and returns how many names have a score. */
    private int score(int key, int scored) {
        float weight = weightOf(key);
        int count = scored;
        int end = starts[key + 1];
        for (int at = starts[key]; at < end; at++) {
            int found = postings[at];
            if (scores[found] == 0) {
                touched[count++] = found;
            }
            scores[found] += weight;
        }
        return count;
    }

    /** Leaves the scores at 0 for the next search. */
    private int[] takeBest(int count, int most) {
        int[] best = new int[most];
        float[] bestScores = new float[most];
        for (int i = 0; i < count; i++) {
            int name = touched[i];
            float score = scores[name] / lengths[name];
            scores[name] = 0;
            int at = most - 1;
            if (score > bestScores[at]) {
                for (; at > 0 && bestScores[at - 1] < score; at--) {
                    best[at] = best[at - 1];
                    bestScores[at] = bestScores[at - 1];
                }
                best[at] = name;
                bestScores[at] = score;
            }
        }
        return best;
    }

    private float weightOf(int key) {
        return Lexicon.rarity(sizeOf(key), lengths.length);
    }

    private int sizeOf(int key) {
        return starts[key + 1] - starts[key];
    }

    private static int[] keysOf(Entry... name) {
        IntStream.Builder keys = IntStream.builder();
        for (Entry entry : name) {
            addKeys(entry.word, hash -> keys.add((hash * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(BUCKETS - 1)));
        }
        return keys.build().distinct().toArray();
    }

    private static void addKeys(Word word, IntConsumer keys) {
        String text = word.text();
        switch (word.kind()) {
            case FILLER -> {}
            case PLAIN -> {
                keys.accept(text.hashCode());
                keys.accept(~text.substring(0, Math.min(3, text.length())).hashCode());
                keys.accept(text.substring(Math.max(0, text.length() - PART)).hashCode());
            }
            case MODEL -> {
                keys.accept(text.hashCode());
                for (int at = 0; at + PART <= text.length(); at++) {
                    keys.accept(text.substring(at, at + PART).hashCode());
                }
            }
            default -> {
                keys.accept(word.meaning().hashCode());
                keys.accept(text.hashCode());
            }
        }
    }
}
