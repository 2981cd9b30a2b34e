package app.lote.benchmark;

import app.lote.testing.LoteFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;

/**
 * Times the real window on a copy of a {@link LargeShop}, with no display. Its arguments are the number of runs, the
 * folder in which that shop is kept or is to be built, and the names of the workloads; with no name, it runs them all.
 */
public final class WindowBenchmark {
    private static final Map<String, BiConsumer<TimedWindow, LoteFixture>> WORKLOADS = new LinkedHashMap<>();

    static {
        WORKLOADS.put("suppliers", (window, lote) -> new SuppliersWorkload(window).run());
        WORKLOADS.put("products", (window, lote) -> new ProductsWorkload(window).run());
        WORKLOADS.put("today", (window, lote) -> new TodayWorkload(window, lote).run());
    }

    private WindowBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map.of(
                        "testfx.headless", "true",
                        "glass.platform", "Monocle",
                        "monocle.platform", "Headless",
                        "prism.order", "sw",
                        "java.awt.headless", "true",
                        "sun.net.httpserver.nodelay", "true")
                .forEach(System::setProperty);
        Locale.setDefault(Locale.US);
        Logger.getLogger("").setLevel(Level.WARNING);
        int runs = Integer.parseInt(arguments[0]);
        Path shop = Path.of(arguments[1]);
        List<String> names = List.of(arguments).subList(2, arguments.length);
        if (!WORKLOADS.keySet().containsAll(names)) {
            throw new IllegalArgumentException("The workloads are " + WORKLOADS.keySet());
        }
        if (!Files.exists(shop)) {
            LargeShop.buildIn(shop);
        }
        try (LoteFixture lote = new LoteFixture()) {
            FileUtils.copyDirectory(shop.toFile(), lote.data().toFile());
            TimedWindow window = new TimedWindow(lote.services());
            window.timeAtOnce(
                    "Today's figures, after the start", () -> {}, new TodayWorkload(window, lote)::isComplete);
            window.timePreloading();
            for (int run = 0; run < runs; run++) {
                (names.isEmpty() ? WORKLOADS.keySet() : names)
                        .forEach(name -> WORKLOADS.get(name).accept(window, lote));
            }
            window.print();
        } catch (RuntimeException e) {
            Logger.getLogger("").log(Level.SEVERE, "A workload did not get to its end", e);
            System.exit(1);
        }
        System.exit(0); // Monocle's threads outlive its window
    }
}
