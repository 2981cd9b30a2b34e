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
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The benchmark's sheets. Their rows are shuffled, because real sheets are not sorted. */
final class MadeUpSheets {
    private static final List<String> GOODS = List.of(
            "Biscoito", "Iogurte", "Granola", "Geleia", "Sorvete", "Gelatina", "Pudim", "Bolo", "Cereal", "Wafer");
    private static final List<String> FLAVOURS = List.of(
            "Morango", "Chocolate", "Baunilha", "Coco", "Limão", "Maracujá", "Abacaxi", "Pêssego", "Banana", "Goiaba");
    private static final List<String> SYLLABLES = List.of("ba", "ce", "di", "fo", "gu", "la", "me", "ni", "ro", "tu");

    private MadeUpSheets() {}

    /** In each later week, another tenth of the prices is a little higher. */
    static Path products(Path home, int rows, int week) throws IOException {
        return write(
                home.resolve("products.csv"),
                "sku,name,category,stock,price",
                rows,
                number -> String.format(
                        Locale.ROOT,
                        "B-%08d,\"Caneca térmica, %d\",Shelf %d,%d,%.2f",
                        number,
                        number,
                        number % 9,
                        number % 499,
                        cost(number) * (number % 10 < week ? 1.05 : 1)));
    }

    /** In each later week, another tenth of the costs is a little higher. */
    static Path suppliersList(Path home, int rows, int week) throws IOException {
        return write(
                home.resolve("list.csv"),
                "Code,Name,EAN,Cost,Stock",
                rows,
                number -> String.format(
                        Locale.ROOT,
                        "S-%d,Caneca %d,%s,%.2f,%d",
                        number,
                        number,
                        barcode(number),
                        cost(number) * (number / 4 % 10 < week ? 1.05 : 1),
                        1 + number % 499));
    }

    /** Each of its products is in the list of that many rows. */
    static Path catalogForList(Path home, int rows, int listRows) throws IOException {
        return write(home.resolve("catalog.csv"), "sku,name,barcode,price", rows, number -> {
            int listed = number * (listRows / rows);
            return String.format(
                    Locale.ROOT, "B-%d,Mug %d,%s,%.2f", number, number, barcode(listed), cost(listed) * 1.7);
        });
    }

    /** Few words in many combinations, so each name has hundreds of near siblings. That is the hard case for an index. */
    static Path groceries(Path home, int rows) throws IOException {
        return write(
                home.resolve("catalog.csv"),
                "sku,name,price",
                rows,
                number -> String.format(
                        Locale.ROOT,
                        "B-%d,%s %s sabor %s %d g,%.2f",
                        number,
                        GOODS.get(number % 10),
                        brand(number),
                        FLAVOURS.get(number / 10 % 10),
                        grams(number),
                        cost(number) * 1.7));
    }

    /** The same goods as a supplier writes them: under other codes, in capitals, abbreviated and in kilos. */
    static Path groceriesAsListed(Path home, int rows) throws IOException {
        return write(
                home.resolve("list.csv"),
                "Code,Name,Cost",
                rows,
                number -> String.format(
                        Locale.ROOT,
                        "S-%d,%.4S SABOR %S %S %.2fKG,%.2f",
                        number,
                        GOODS.get(number % 10),
                        FLAVOURS.get(number / 10 % 10),
                        brand(number),
                        grams(number) / 1e3,
                        cost(number)));
    }

    private static String brand(int number) {
        return "Vi" + SYLLABLES.get(number / 500 % 10) + SYLLABLES.get(number / 5_000 % 10);
    }

    private static int grams(int number) {
        return 150 * (1 + number / 100 % 5);
    }

    private static double cost(int number) {
        return 1 + number * 7_919L % 99_800 / 100.0;
    }

    private static String barcode(int number) {
        String digits = Long.toString(789_000_000_000L + number);
        int sum = IntStream.range(0, digits.length())
                .map(at -> (digits.charAt(at) - '0') * (at % 2 == 0 ? 1 : 3))
                .sum();
        return digits + (10 - sum % 10) % 10;
    }

    private static Path write(Path file, String header, int rows, IntFunction<String> row) throws IOException {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
        Collections.shuffle(numbers, new Random(rows));
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(header + "\n");
            for (int number : numbers) {
                out.write(row.apply(number) + "\n");
            }
        }
        return file;
    }
}
