package app.lote.remote.bank;

import app.lote.model.rate.Bank;
import app.lote.model.rate.Bulletin;
import app.lote.remote.http.CallFailed;
import app.lote.remote.http.HttpCalls;
import app.lote.remote.http.HttpClients;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import okhttp3.HttpUrl;
import okhttp3.Request;

/** Asks a bank for its latest rates. A request holds nothing of the user's but, for PTAX, the currency. */
public final class BankClient {
    /** If it is set, its address stands in for both banks' hosts: a mirror's, or a test's. */
    public static final String ADDRESS_VARIABLE = "LOTE_BANKS_URL";

    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final int MOST_BYTES = 256 * 1024;
    private static final DateTimeFormatter PTAX_DAY = DateTimeFormatter.ofPattern("MM-dd-uuuu", Locale.ROOT);
    private static final int PTAX_DAYS = 10;

    private final Map<String, String> environment;

    public BankClient(Map<String, String> environment) {
        this.environment = environment;
    }

    /** A failure's message is worded to stand inside a sentence about the bank. */
    public Bulletin ask(Bank bank, String currency, Instant now) {
        HttpUrl url = HttpUrl.parse(bank == Bank.PTAX ? ptaxAddress(currency, bank.today(now)) : ecbAddress());
        if (url == null) {
            throw Failure.of(Reason.BAD_SOURCE, "rate.fault.address", ADDRESS_VARIABLE);
        }
        // The request carries no secret, so it may follow a bank that has moved its page, but not to plain HTTP.
        try (HttpCalls calls = new HttpCalls(HttpClients.builderFor(url.toString(), TIMEOUT)
                .followRedirects(true)
                .followSslRedirects(false))) {
            String reply = calls.send(new Request.Builder().url(url).build(), response -> {
                if (!response.isSuccessful()) {
                    throw Failure.of(Reason.UNAVAILABLE, "rate.fault.status", Integer.toString(response.code()));
                }
                return response.peekBody(MOST_BYTES).string();
            });
            return (bank == Bank.PTAX ? BankReplies.ofPtax(reply, currency) : BankReplies.ofEcb(reply))
                    .orElseThrow(() -> Failure.of(Reason.UNAVAILABLE, "rate.fault.no-rate"));
        } catch (CallFailed e) {
            throw new Failure(Reason.UNAVAILABLE, e.why(), e);
        }
    }

    /** It asks for a period, since a weekend, a holiday or a morning has no closing bulletin. */
    private String ptaxAddress(String currency, LocalDate today) {
        return hostOr("https://olinda.bcb.gov.br")
                + "/olinda/servico/PTAX/versao/v1/odata/CotacaoMoedaPeriodo"
                + "(moeda=@moeda,dataInicial=@dataInicial,dataFinalCotacao=@dataFinalCotacao)"
                + "?@moeda='%s'&@dataInicial='%s'&@dataFinalCotacao='%s'&$format=json"
                        .formatted(currency, PTAX_DAY.format(today.minusDays(PTAX_DAYS)), PTAX_DAY.format(today));
    }

    private String ecbAddress() {
        return hostOr("https://www.ecb.europa.eu") + "/stats/eurofxref/eurofxref-daily.xml";
    }

    private String hostOr(String own) {
        return environment.getOrDefault(ADDRESS_VARIABLE, own).replaceFirst("/$", "");
    }
}
