package app.lote.model.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.text.Message;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many prices moved by how much. */
public final class Histogram {
    private static final int[] EDGES = {-50, -25, -10, -5, 0, 5, 10, 25, 50};

    private final int[] counts = new int[EDGES.length + 1];

    /** The moves between two percentages; null is an open end. */
    public record Bar(@Nullable Integer from, @Nullable Integer to, int count) {
        public boolean isRise() {
            return from != null && from >= 0;
        }

        public Message label() {
            if (from == null) {
                return Message.of("core.histogram.below", requireNonNull(to));
            }
            return to == null ? Message.of("core.histogram.above", from) : Message.of("core.histogram.bar", from, to);
        }
    }

    /** A move that falls on an edge counts for the bar nearer to zero. Returns that bar's index. */
    public int add(PriceMove move) {
        double percent = Math.round(Math.min(move.percent(), 1000) * 1e9) / 1e9;
        int bar = 0;
        while (bar < EDGES.length && (percent > EDGES[bar] || (percent == EDGES[bar] && percent < 0))) {
            bar++;
        }
        counts[bar]++;
        return bar;
    }

    public int moves() {
        return IntStream.of(counts).sum();
    }

    public List<Bar> bars() {
        return IntStream.range(0, counts.length)
                .mapToObj(i -> new Bar(i == 0 ? null : EDGES[i - 1], i == EDGES.length ? null : EDGES[i], counts[i]))
                .toList();
    }
}
