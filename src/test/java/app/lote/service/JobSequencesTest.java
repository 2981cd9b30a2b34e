package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random sequences of jobs, held against models. Sheets, dry runs, retries and edits go by {@link CatalogModel}, and all
 * that involves suppliers by {@link OfferModel} and {@link ProductModel}. {@code -Dsequences=N} runs more of them.
 */
class JobSequencesTest {
    private static final List<String> SKUS = List.of("A", "B", "C");
    private static final int STEPS = 40;
    private static final int SUPPLIER_STEPS = 60;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final CatalogModel model = new CatalogModel();
    private final Map<Long, Run> runs = new TreeMap<>();
    private final List<String> story = new ArrayList<>();
    private Random dice;

    private record Row(int number, String sku, Map<String, String> values) {}

    /** What the model knows of a job. */
    private static final class Run {
        long precedence;
        boolean dry;
        List<Row> rows = List.of();
        final List<Row> outdated = new ArrayList<>();
        int done;
        int undone;
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("sequences", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCatalogIsAlwaysWhatTheModelSays(int seed) {
        dice = new Random(seed);
        lote.work();
        for (int step = 0; step < STEPS; step++) {
            switch (dice.nextInt(10)) {
                case 0, 1, 2 -> importSheet();
                case 3, 4 ->
                    pick(job -> job.state() == JobState.PAUSED)
                            .ifPresent(id -> run(
                                    "resume",
                                    () -> lote.jobs().resume(id, Caller.WINDOW).id()));
                case 5 -> pick(job -> job.whyNoRetry().isEmpty()).ifPresent(this::retry);
                case 6, 7 -> edit();
                default -> pick(job -> job.whyNoUndo().isEmpty()).ifPresent(this::undo);
            }
            assertThat(products()).as(String.join("\n", story)).isEqualTo(model.products());
        }
        for (Optional<Long> next = pick(job -> !job.isUndone() && !job.isDryRun());
                next.isPresent();
                next = pick(job -> !job.isUndone() && !job.isDryRun())) {
            if (lote.jobs().status(next.get()).canCancel()) {
                lote.jobs().cancel(next.get());
            }
            follow("undo", lote.undo(next.get()));
            assertThat(products()).as(String.join("\n", story)).isEqualTo(model.products());
        }
        assertThat(products()).isEmpty();
        assertThat(lote.services().backups().check().faults()).isEmpty();
    }

    static IntStream supplierSeeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("sequences", 5));
    }

    @ParameterizedTest
    @MethodSource("supplierSeeds")
    void aSuppliedProductAlwaysShowsWhatItsOffersGive(int seed) {
        try (ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE)) {
            new SupplierSequence(shop, seed).run(SUPPLIER_STEPS);
        }
    }

    private void importSheet() {
        List<String> columns = CatalogModel.FIELDS.stream()
                .filter(field -> field.equals("stock") || dice.nextBoolean())
                .toList();
        Run run = new Run();
        run.dry = dice.nextInt(6) == 0;
        run.rows = IntStream.range(0, 2 + dice.nextInt(3))
                .mapToObj(row -> randomRow(row + 2, columns))
                .toList();
        String text = run.rows.stream()
                .map(row -> row.sku()
                        + columns.stream()
                                .map(field -> "," + row.values().getOrDefault(field, ""))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n", "sku," + String.join(",", columns) + "\n", "\n"));
        ReadOptions reading = ReadOptions.AUTOMATIC
                .withColumn(Field.PRICE, columns.contains("price") ? List.of() : List.of(""))
                .with(Notation.ofHeaderRow(1))
                .with(Repeats.LAST);
        ImportOptions options = PLAIN.with(reading).with(new SaveOptions(1 + dice.nextInt(2), run.dry, null));
        run.precedence = runs.size() + 1;
        runs.put(run.precedence, run);
        run(
                "import " + (run.dry ? "dry " : "") + text.replace('\n', '|'),
                () -> lote.accept(text, options, Duration.ZERO));
    }

    private Row randomRow(int number, List<String> columns) {
        Map<String, String> values = new HashMap<>();
        for (String field : columns) {
            if (dice.nextInt(4) > 0 || (values.isEmpty() && field.equals("stock"))) {
                values.put(field, (field.equals("price") || field.equals("stock") ? "" : "x") + (1 + dice.nextInt(3)));
            }
        }
        return new Row(number, SKUS.get(dice.nextInt(SKUS.size())), values);
    }

    /** Halfway through its undo, a SKU that a sheet repeats may already show the value that it will end with. */
    private void undo(long id) {
        List<Row> rows = runs.get(id).rows;
        if (rows.stream().map(Row::sku).distinct().count() < rows.size()) {
            follow("undo", lote.undo(id));
        } else {
            run("undo", () -> lote.jobs().undo(id, Caller.WINDOW).id());
        }
    }

    private void retry(long id) {
        Run run = new Run();
        run.precedence = runs.get(id).precedence;
        run.rows = runs.get(id).outdated;
        runs.put(runs.size() + 1L, run);
        run(
                "retry " + id + " as",
                () -> lote.services()
                        .submitter()
                        .retry(id, new ImportSpec.Retry(false, Set.of()), Caller.WINDOW)
                        .id());
    }

    private void edit() {
        String sku = SKUS.get(dice.nextInt(SKUS.size()));
        if (model.value(sku, CatalogModel.EXISTS) == null) {
            return;
        }
        long id = runs.size() + 1;
        runs.put(id, new Run());
        Edits edits = lote.services().edits();
        int kind = dice.nextInt(4);
        story.add("edit " + id + " of " + sku + ", kind " + kind);
        switch (kind) {
            case 0 -> {
                edits.delete("main", List.of(sku), Caller.WINDOW);
                model.delete(id, id, sku);
            }
            case 1 -> {
                edits.change("main", sku, Map.of("price", "7"), null, null, Caller.WINDOW);
                model.save(id, id, 1, sku, Map.of("price", "7", CatalogModel.LOCKED, "on"));
            }
            case 2 -> {
                edits.change("main", sku, Map.of(), false, null, Caller.WINDOW);
                model.save(id, id, 1, sku, Collections.singletonMap(CatalogModel.LOCKED, null));
            }
            default -> {
                edits.change("main", sku, Map.of("name", ""), null, null, Caller.WINDOW);
                model.save(id, id, 1, sku, Collections.singletonMap("name", null));
            }
        }
    }

    /** Half of all runs are paused after their first or second commit. */
    private void run(String what, LongSupplier start) {
        follow(what, dice.nextBoolean() ? lote.end(start.getAsLong()) : lote.pauseAfter(1 + dice.nextInt(2), start));
    }

    private void follow(String what, JobStatus job) {
        assertThat(job.state()).as("%s: %s", what, job.error()).isNotEqualTo(JobState.FAILED);
        story.add(
                what + " " + job.id() + ": " + job.state() + " " + job.counts().cursor() + " " + job.undo());
        Run run = runs.get(job.id());
        if (job.undo() != null) {
            model.undo(job.id(), job.undo().done() - run.undone);
            run.undone = job.undo().done();
            return;
        }
        for (Row row : run.rows.subList(run.done, job.counts().cursor())) {
            if (!run.dry && model.save(job.id(), run.precedence, row.number(), row.sku(), row.values())) {
                run.outdated.add(row);
            }
        }
        run.done = job.counts().cursor();
        if (!run.dry) {
            assertThat(job.counts().outdated()).as(String.join("\n", story)).isEqualTo(run.outdated.size());
        }
    }

    private Optional<Long> pick(Predicate<JobStatus> fits) {
        List<JobStatus> jobs = lote.jobs().all().stream().filter(fits).toList();
        return jobs.isEmpty()
                ? Optional.empty()
                : Optional.of(jobs.get(dice.nextInt(jobs.size())).id());
    }

    private List<String> products() {
        return lote.products().stream()
                .map(product -> product.sku() + " "
                        + Arrays.asList(
                                product.name(),
                                product.price(),
                                product.stock(),
                                product.extra().get("aisle"))
                        + lote.services().catalog().get("main", product.sku()).locked())
                .toList();
    }
}
