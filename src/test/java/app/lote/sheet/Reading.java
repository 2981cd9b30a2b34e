package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Survey;
import app.lote.sheet.row.RowReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file read to its end, with the views of it that tests assert on. */
record Reading(Layout layout, List<SheetRow> rows) {
    static final SheetAnswers.Memory NOTHING_REMEMBERED = headers -> Optional.empty();

    static Reading of(String text) {
        return of(text, ReadOptions.AUTOMATIC);
    }

    static Reading of(String text, ReadOptions options) {
        return of(text.getBytes(UTF_8), options, PriceUse.SHEET);
    }

    static Reading of(String text, PriceUse prices) {
        return of(text.getBytes(UTF_8), ReadOptions.AUTOMATIC, prices);
    }

    static Reading of(byte[] bytes) {
        return of(bytes, ReadOptions.AUTOMATIC, PriceUse.SHEET);
    }

    static Reading of(byte[] bytes, ReadOptions options, PriceUse prices) {
        return withFile(bytes, file -> of(file, options, prices, NOTHING_REMEMBERED));
    }

    static Reading of(Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered) {
        Survey survey = Sheets.survey(file, options, prices, remembered, seen -> {});
        List<SheetRow> rows = rowsAfter(0, file, survey.layout(), prices);
        assertThat(rows).hasSize(survey.total());
        assertThat(rows.stream()
                        .map(row -> (long) row.part() << 32 | row.number())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
        return new Reading(survey.layout(), rows);
    }

    /** As an import that goes on after that many rows reads them. */
    static List<SheetRow> rowsAfter(int done, byte[] bytes, Layout layout) {
        return withFile(bytes, file -> rowsAfter(done, file, layout, PriceUse.SHEET));
    }

    private static List<SheetRow> rowsAfter(int done, Path file, Layout layout, PriceUse prices) {
        List<SheetRow> rows = new ArrayList<>();
        try (RowReader reader = Sheets.open(file, layout, prices)) {
            reader.skip(done, seen -> {});
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                rows.add(row);
            }
        }
        return rows;
    }

    static <T> T withFile(byte[] bytes, Function<Path, T> use) {
        try {
            Path file = Files.createTempFile("sheet", "");
            try {
                return use.apply(Files.write(file, bytes));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ReadOptions mapping(Map<Field, String> map) {
        ReadOptions options = ReadOptions.AUTOMATIC;
        for (Field field : map.keySet()) {
            options = options.withColumn(field, List.of(map.get(field)));
        }
        return options;
    }

    List<Product> products() {
        return rows.stream().map(SheetRow::product).filter(Objects::nonNull).toList();
    }

    /** The field of each product, numbers in plain digits. */
    List<String> values(Field field) {
        return products().stream()
                .map(product -> product.get(field))
                .map(value -> value instanceof BigDecimal number ? number.toPlainString() : (String) value)
                .toList();
    }

    /** As in "K1=2 K2=null". */
    String priceList() {
        List<String> prices = values(Field.PRICE);
        return IntStream.range(0, prices.size())
                .mapToObj(i -> products().get(i).sku() + "=" + prices.get(i))
                .collect(Collectors.joining(" "));
    }

    List<Problem> allProblems() {
        return rows.stream().flatMap(row -> row.problems().stream()).toList();
    }

    /** Each as its row, its kind and the end of its code: "3 rejected no-sku". */
    List<String> problems() {
        return allProblems().stream()
                .map(problem -> problem.row() + " " + problem.kind().key() + " "
                        + problem.message().code().replaceAll(".*\\.", ""))
                .toList();
    }
}
