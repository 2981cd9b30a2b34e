package app.lote.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One thing to measure.
 *
 * @param perRequest SKUs in a request, or 0 for no lookups
 * @param rate the requests a second that the service takes without saying so, or 0 for any number
 */
record Workload(String name, int rows, int perRequest, int slowPercent, int rate) {
    static final List<Workload> ALL = List.of(
            new Workload("steady 10 ms service", 20_000, 1, 0, 0),
            new Workload("2% of lookups take 500 ms", 20_000, 1, 2, 0),
            new Workload("unstated limit of 300/s", 5_400, 1, 0, 300),
            new Workload("bulk requests of 100", 20_000, 100, 0, 0),
            new Workload("no lookups", 100_000, 0, 0, 0),
            new Workload("no lookups", 1_000_000, 0, 0, 0));

    /** Shuffled, because an index is much slower to fill out of order, and real sheets are not sorted. */
    Path writeSheet(Path file) throws IOException {
        Random dice = new Random(rows);
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
        Collections.shuffle(numbers, dice);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("sku,name,category,stock,price\n");
            for (int number : numbers) {
                out.write(String.format(
                        Locale.ROOT,
                        "B-%08d,\"Caneca térmica, %d\",Shelf %d,%d,%.2f\n",
                        number,
                        number,
                        dice.nextInt(9),
                        dice.nextInt(500),
                        dice.nextDouble(1, 999)));
            }
        }
        return file;
    }
}
