package app.lote.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A supplier's daily list from a link, for a year on a settable clock, with the default settings. It runs in this process. */
final class YearOfLists {
    private static final int ROWS = 3_000;
    private static final int MONTH = 30;

    private volatile int day;

    private YearOfLists() {}

    static void run() throws IOException {
        YearOfLists year = new YearOfLists();
        HttpServer feed = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        feed.createContext("/", year::answer);
        feed.start();
        try (LoteFixture lote = new LoteFixture()) {
            Commands.expect(
                    lote,
                    0,
                    "suppliers add alfa --markup 80 --new add --stock supplier --missing withdraw --every 24 --link http://127.0.0.1:"
                            + feed.getAddress().getPort());
            year.measure(lote);
        } finally {
            feed.stop(0);
        }
    }

    /** A day's time includes the pruning, the compaction and the backup that follow its list. */
    private void measure(LoteFixture lote) {
        System.out.println("Day  Seconds a day  Database MB  Folder MB");
        long nanos = 0;
        for (day = 1; day <= 12 * MONTH; day++) {
            long began = System.nanoTime();
            JobStatus list = lote.end(lote.services().lists().queueDue().get(0).id());
            if (list.state() != JobState.SUCCEEDED || list.counts().cursor() != ROWS) {
                throw new IllegalStateException("Day " + day + ": " + list);
            }
            lote.services().worker().whileIdle(() -> true);
            nanos += System.nanoTime() - began;
            if (day % MONTH == 0) {
                System.out.printf(
                        Locale.US,
                        "%3d %14.2f %12.1f %10.0f%n",
                        day,
                        nanos / 1e9 / MONTH,
                        MeasuredLote.megabytes(
                                lote.data().resolve("lote-3.mv.db").toFile()),
                        MeasuredLote.megabytes(lote.data().toFile()));
                nanos = 0;
            }
            lote.clock.advance(Duration.ofDays(1));
        }
    }

    /** Each day, a third of the stocks move and a hundredth of the costs. */
    private void answer(HttpExchange exchange) throws IOException {
        byte[] list = IntStream.range(0, ROWS)
                .mapToObj(row ->
                        "A%d;Item %d;%d;%d\n".formatted(row, row, 20 + (row + day) / 100 % 5, 1 + (row + day) / 3 % 40))
                .collect(Collectors.joining("", "Code;Name;Cost;Stock\n", ""))
                .getBytes(UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(200, list.length);
            exchange.getResponseBody().write(list);
        }
    }
}
