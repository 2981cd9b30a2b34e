package app.lote.app;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.catalog.Product;
import app.lote.model.job.JobStatus;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A kind of work that a child JVM is killed in, with the data that it starts from and the catalog that it must end with. */
enum KilledWork {
    /** It ends with a compaction and an automatic backup. */
    IMPORT("import second.csv --batch-size 25", "import first.csv"),
    UNDO("undo 2", "import first.csv", "import second.csv --batch-size 25"),
    SUPPLIERS_LIST(
            "import fewer.csv --supplier alfa --batch-size 50",
            "suppliers add alfa --markup 100 --new add --stock supplier --missing withdraw",
            "import first.csv --supplier alfa"),
    /** Its products are derived in two batches. */
    RULE_CHANGE(
            "suppliers edit alfa --markup 120",
            "suppliers add alfa --markup 100 --new add --stock supplier",
            "import many.csv --supplier alfa"),
    BACKUP("backup saved.zip", "import first.csv"),
    RESTORE("restore saved.zip", "import first.csv", "backup saved.zip", "import second.csv"),
    MIGRATION_OF_FORMAT_1("status"),
    /** It ends with a review of what today's rules would change. */
    MIGRATION_OF_FORMAT_2("status");

    private static final int ROWS = 8_000;

    private final String command;
    private final List<String> setUp;

    KilledWork(String command, String... setUp) {
        this.command = command;
        this.setUp = List.of(setUp);
    }

    /** The data folder of a released version that the work starts from; null if it starts from today's. */
    private String released() {
        return switch (this) {
            case MIGRATION_OF_FORMAT_1 -> "0.1.0-full";
            case MIGRATION_OF_FORMAT_2 -> "0.2.0-suppliers";
            default -> null;
        };
    }

    /** The work's data, which can be killed in again and again. */
    final class Stage implements KillStage {
        private final LoteFixture lote;
        private final Processes processes;
        private final Path template;
        private final Map<String, Product> before;
        private final Map<String, Product> after;
        private final int steps;
        private final int held;

        Stage(LoteFixture lote, Processes processes) throws IOException {
            this.lote = lote;
            this.processes = processes;
            this.template = lote.home.resolve("template");
            writeSheet("first.csv", ROWS, 0);
            writeSheet("second.csv", ROWS + 500, 1);
            writeSheet("fewer.csv", ROWS * 3 / 4, 1);
            writeSheet("many.csv", ROWS * 2, 0);
            setUp.forEach(line -> Commands.expect(lote, ExitStatus.DONE, line));
            lote.quit();
            FileUtils.copyDirectory(
                    released() == null
                            ? lote.data().toFile()
                            : new File("src/test/data-folders/" + released() + "/data"),
                    template.toFile());
            reset();
            before = catalog();
            steps = steps();
            held = held();
            Commands.expect(lote, ExitStatus.DONE, command);
            after = catalog();
            assertThat(after).isNotEmpty();
            assertThat(after.equals(before)).isEqualTo(KilledWork.this == BACKUP || released() != null);
        }

        @Override
        public Process start() throws IOException {
            reset();
            return processes.start((Object[]) Stream.of(command.split(" "))
                    .map(word -> word.contains(".") ? lote.home.resolve(word).toString() : word)
                    .toArray(String[]::new));
        }

        /** The data is sound, each product is as before or as after, and finishing the work gives what an unkilled run gives. */
        @Override
        public void assertRecovers() {
            assertThat(Commands.run(lote, "check").status())
                    .as("check after a kill in %s", KilledWork.this)
                    .isEqualTo(ExitStatus.DONE);
            Map<String, Product> found = catalog();
            assertThat(found.values().stream()
                            .filter(product -> !product.equals(before.get(product.sku()))
                                    && !product.equals(after.get(product.sku()))))
                    .isEmpty();
            if (released() != null) {
                assertThat(List.of(steps(), held())).containsExactly(steps, held);
            }
            if (KilledWork.this == RESTORE) {
                assertThat(found.equals(before) || found.equals(after)).isTrue();
            }
            if (KilledWork.this == BACKUP && Files.exists(lote.home.resolve("saved.zip"))) {
                Commands.expect(lote, ExitStatus.DONE, "restore saved.zip");
            }
            Commands.expect(lote, ExitStatus.DONE, steps() > steps && KilledWork.this != RESTORE ? "resume" : command);
            assertThat(catalog().equals(after))
                    .as("the catalog after a kill in %s", KilledWork.this)
                    .isTrue();
            Commands.expect(lote, ExitStatus.DONE, "check");
        }

        /** The jobs and undos that have been accepted. */
        private int steps() {
            return lote.jobs().all().stream()
                    .mapToInt(job -> job.undo() == null ? 1 : 2)
                    .sum();
        }

        private int held() {
            return lote.jobs().all().stream().mapToInt(JobStatus::heldWaiting).sum();
        }

        private Map<String, Product> catalog() {
            return lote.products().stream().collect(Collectors.toMap(Product::sku, product -> product));
        }

        void reset() throws IOException {
            lote.quit();
            FileUtils.deleteDirectory(lote.data().toFile());
            FileUtils.copyDirectory(template.toFile(), lote.data().toFile());
            if (KilledWork.this == BACKUP) {
                Files.deleteIfExists(lote.home.resolve("saved.zip"));
            }
        }

        private void writeSheet(String name, int rows, int week) throws IOException {
            Files.writeString(
                    lote.home.resolve(name),
                    IntStream.range(0, rows)
                            .mapToObj(row -> "K%d,Thing %d,%d.50,%d\n"
                                    .formatted(row * 7_919 % 100_003, row, 20 + row % 50 + week, 1 + row % 9 + week))
                            .collect(Collectors.joining("", "sku,name,price,stock\n", "")));
        }
    }
}
