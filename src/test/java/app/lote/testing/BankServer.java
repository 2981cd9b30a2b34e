package app.lote.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.rate.Bank;
import app.lote.remote.bank.BankClient;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Both central banks on loopback, with replies of the shapes that they document. */
public final class BankServer implements AfterEachCallback {
    private static final String PTAX = "/olinda/servico/PTAX/versao/v1/odata/CotacaoMoedaPeriodo"
            + "(moeda=@moeda,dataInicial=@dataInicial,dataFinalCotacao=@dataFinalCotacao)";
    private static final Pattern PERIOD = Pattern.compile(
            "@moeda='([A-Z]{3})'&@dataInicial='([-\\d]+)'&@dataFinalCotacao='([-\\d]+)'&\\$format=json");
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("MM-dd-uuuu");

    /** Each as the currency that PTAX was asked for, or "ecb". */
    public final List<String> calls = new CopyOnWriteArrayList<>();

    private final LoteFixture lote;
    private final HttpServer server;
    private final Map<LocalDate, String> dollars = new ConcurrentSkipListMap<>();
    private volatile String ecb = "";
    private volatile int status = 200;
    private volatile String instead;

    /** Points that Lote at this server. */
    public BankServer(LoteFixture lote) {
        this.lote = lote;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext(PTAX, this::ptax);
        server.createContext("/stats/eurofxref/eurofxref-daily.xml", exchange -> reply(exchange, "ecb", ecb));
        server.start();
        lote.environment.put(
                BankClient.ADDRESS_VARIABLE,
                "http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** The dollar closes at that many reais today. */
    public void closesAt(String sale) {
        dollars.put(Bank.PTAX.today(lote.clock.instant()), sale);
    }

    /** Today's rates, each such as "USD=1.08". */
    public void euroBuys(String... rates) {
        ecb = ecbReply(Bank.ECB.today(lote.clock.instant()), rates);
    }

    public static String ecbReply(LocalDate day, String... rates) {
        String lines = Stream.of(rates)
                .map(rate -> "<Cube currency='" + rate.replace("=", "' rate='") + "'/>")
                .collect(Collectors.joining("\n"));
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"
                    xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
                  <gesmes:subject>Reference rates</gesmes:subject>
                  <Cube><Cube time='%s'>%s</Cube></Cube>
                </gesmes:Envelope>
                """.formatted(day, lines);
    }

    /** Every request gets this from now on. A body of null is the usual one. */
    public void answerWith(int everyStatus, String body) {
        status = everyStatus;
        instead = body;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        server.stop(0);
    }

    /** A day that has not closed has only its opening bulletin. No figure but the closing sale's is a likely one. */
    private void ptax(HttpExchange exchange) throws IOException {
        Matcher asked = PERIOD.matcher(exchange.getRequestURI().getQuery());
        if (!asked.matches()) {
            throw new IOException("Not a request that PTAX documents");
        }
        LocalDate last = LocalDate.parse(asked.group(3), DAY);
        StringJoiner bulletins = new StringJoiner(",", "{\"@odata.context\":\"$metadata\",\"value\":[", "]}");
        LocalDate.parse(asked.group(2), DAY).datesUntil(last.plusDays(1)).forEach(day -> {
            bulletins.add(bulletin(day + " 10:04:21.5", "Abertura", "1.1111"));
            if (dollars.containsKey(day)) {
                bulletins.add(bulletin(day + " 13:06:02.31", "Intermediário", "2.2222"));
                bulletins.add(bulletin(day + " 13:06:02.317", "Fechamento", dollars.get(day)));
            }
        });
        reply(exchange, asked.group(1), bulletins.toString());
    }

    private static String bulletin(String time, String kind, String sale) {
        return "{\"paridadeCompra\":1.0000,\"paridadeVenda\":1.0000,\"cotacaoCompra\":3.3333,\"cotacaoVenda\":" + sale
                + ",\"dataHoraCotacao\":\"" + time + "\",\"tipoBoletim\":\"" + kind + "\"}";
    }

    private void reply(HttpExchange exchange, String call, String usual) throws IOException {
        calls.add(call);
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write((instead != null ? instead : usual).getBytes(UTF_8));
        }
    }
}
