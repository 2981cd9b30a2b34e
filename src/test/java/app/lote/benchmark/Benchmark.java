package app.lote.benchmark;

import app.lote.benchmark.MeasuredLote.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;

/** Times whole runs of Lote, and prints medians. {@code docs/performance.md} explains the columns. */
public final class Benchmark {
    private static final int LOOKUPS = 10;
    private static final int LIST_ROWS = 200_000;
    private static final int CATALOG_ROWS = 50_000;

    private final Path home = Files.createTempDirectory(Path.of("target"), "benchmark");
    private final Map<String, List<Result>> results = new LinkedHashMap<>();

    /** The ratio is to the service's limit, or to a plain import; 0 where there is nothing to compare with. */
    private record Result(Run run, double ratio) {}

    private Benchmark() throws IOException {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Logger.getLogger("").setLevel(Level.WARNING);
        Benchmark benchmark = new Benchmark();
        try {
            for (int run = 0; run < Integer.parseInt(arguments[0]); run++) {
                for (LookupWorkload work : LookupWorkload.ALL) {
                    benchmark.lookUp(work);
                }
                benchmark.importTwice(100_000);
                benchmark.importTwice(1_000_000);
                benchmark.importSuppliersList();
                benchmark.tieByName();
            }
            benchmark.print();
            YearOfLists.run();
            PublishBenchmark.main(arguments);
            benchmark.timeWindow(arguments[0]);
        } finally {
            FileUtils.deleteDirectory(benchmark.home.toFile());
        }
    }

    private void lookUp(LookupWorkload work) throws Exception {
        Path sheet = MadeUpSheets.products(home, work.rows(), 0);
        MeasuredLote lote = new MeasuredLote(home);
        try (TimedService service = new TimedService(work)) {
            lote.run(
                    "sources",
                    "add",
                    "shop",
                    "--url",
                    service.address() + "/?skus={skus}",
                    "--sku",
                    "/sku",
                    "--per-request",
                    work.perRequest());
            Run run = lote.run("import", sheet, "--source", "shop");
            note(work.name(), work.rows(), run, service.ratioToLimit(LOOKUPS));
        }
    }

    private void importTwice(int rows) throws Exception {
        MeasuredLote lote = new MeasuredLote(home);
        note("no lookups", rows, lote.run("import", MadeUpSheets.products(home, rows, 0)), 0);
        note("again, a tenth changed", rows, lote.run("import", MadeUpSheets.products(home, rows, 1)), 0);
        note("export to CSV", rows, lote.run("export", "-o", home.resolve("export.csv")), 0);
        note(
                "two more rows",
                rows,
                lote.run("import", Files.writeString(home.resolve("two.csv"), "sku,price\nX,1\nY,2\n")),
                0);
    }

    private void importSuppliersList() throws Exception {
        Path list = MadeUpSheets.suppliersList(home, LIST_ROWS, 0);
        Run plain = new MeasuredLote(home).run("import", list, "--map", "price=Cost");
        MeasuredLote lote = new MeasuredLote(home);
        lote.run("import", MadeUpSheets.catalogForList(home, CATALOG_ROWS, LIST_ROWS));
        lote.run("suppliers", "add", "alfa", "--match", "barcode", "--markup", "80", "--stock", "supplier");
        Run matched = lote.run("import", list, "--supplier", "alfa");
        note("a list as a plain sheet", LIST_ROWS, plain, 0);
        note("the same, by barcode", LIST_ROWS, matched, matched.seconds() / plain.seconds());
        Run again = lote.run("import", MadeUpSheets.suppliersList(home, LIST_ROWS, 1), "--supplier", "alfa");
        note("its next week", LIST_ROWS, again, again.seconds() / plain.seconds());
        Run rule = lote.run("suppliers", "edit", "alfa", "--markup", "90");
        note("a new markup", CATALOG_ROWS, rule, rule.seconds() / plain.seconds());
    }

    private void tieByName() throws Exception {
        MeasuredLote lote = new MeasuredLote(home);
        lote.run("import", MadeUpSheets.groceries(home, CATALOG_ROWS));
        lote.run("suppliers", "add", "alfa", "--markup", "80");
        lote.run("import", MadeUpSheets.groceriesAsListed(home, CATALOG_ROWS), "--supplier", "alfa");
        note("suggestions by name", CATALOG_ROWS, lote.run("suppliers", "suggest", "alfa", "--json"), 0);
        note("tie the likely ones", CATALOG_ROWS, lote.run("suppliers", "tie", "alfa", "--likely"), 0);
    }

    /** The shop is built here, so that the window can have a process of its own with no more heap than Lote's. */
    private void timeWindow(String runs) throws Exception {
        Path shop = home.resolve("large-shop");
        LargeShop.buildIn(shop);
        Process window = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WindowBenchmark.class.getName(),
                        runs,
                        shop.toString())
                .inheritIO()
                .start();
        if (window.waitFor() != 0) {
            throw new IllegalStateException("The window's benchmark failed");
        }
    }

    private void note(String work, int rows, Run run, double ratio) {
        results.computeIfAbsent(String.format(Locale.US, "%-27s %,10d", work, rows), name -> new ArrayList<>())
                .add(new Result(run, ratio));
    }

    private void print() {
        System.out.println("Work                              Rows  Seconds  Ratio Memory MB   Disk MB  after MB");
        results.forEach((name, all) -> System.out.printf(
                Locale.US,
                "%s %8.1f %6.2f %9.0f %9.0f %9.0f%n",
                name,
                median(all, result -> result.run().seconds()),
                median(all, Result::ratio),
                median(all, result -> result.run().memory()),
                median(all, result -> result.run().peakDisk()),
                median(all, result -> result.run().finalDisk())));
    }

    private static double median(List<Result> results, ToDoubleFunction<Result> figure) {
        return results.stream().mapToDouble(figure).sorted().toArray()[results.size() / 2];
    }
}
