package app.lote.remote.bank;

import app.lote.model.rate.Bank;
import app.lote.model.rate.Bulletin;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import java.io.StringReader;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads a bank's reply. The result is empty if that holds no rate, or is not what the bank documents. */
final class BankReplies {
    private static final Set<String> CLOSING = Set.of("Fechamento", "Fechamento PTAX");
    private static final Pattern FIGURE = Pattern.compile("(?=.*[1-9])\\d{1,9}(\\.\\d{1,12})?");

    private record PtaxReply(@Nullable List<@Nullable PtaxBulletin> value) {}

    /** Its time is Brasília's, as in "2025-03-07 13:08:12.123". */
    private record PtaxBulletin(
            @SerializedName("tipoBoletim") @Nullable String kind,
            @SerializedName("dataHoraCotacao") @Nullable String time,
            @SerializedName("cotacaoVenda") @Nullable String sale) {}

    private BankReplies() {}

    /** The last closing bulletin's rate of sale, which is what someone pays who buys that currency. */
    static Optional<Bulletin> ofPtax(String json, String currency) {
        try {
            return Optional.ofNullable(new Gson().fromJson(json, PtaxReply.class)).map(PtaxReply::value).stream()
                    .flatMap(List::stream)
                    .filter(bulletin -> bulletin != null && CLOSING.contains(String.valueOf(bulletin.kind())))
                    .max(Comparator.comparing(BankReplies::dayOf))
                    .filter(last -> isFigure(last.sale()))
                    .map(last -> new Bulletin(Bank.PTAX, dayOf(last), Map.of(currency, new BigDecimal(last.sale()))));
        } catch (JsonParseException | DateTimeException e) {
            return Optional.empty();
        }
    }

    /** One {@code Cube} element has the day, and one inside it for each currency has its rate. */
    static Optional<Bulletin> ofEcb(String xml) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<LocalDate> days = new ArrayList<>();
        Map<String, BigDecimal> rates = new TreeMap<>();
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml));
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT
                        && reader.getLocalName().equals("Cube")) {
                    Optional.ofNullable(reader.getAttributeValue(null, "time"))
                            .map(LocalDate::parse)
                            .ifPresent(days::add);
                    String currency = reader.getAttributeValue(null, "currency");
                    String rate = reader.getAttributeValue(null, "rate");
                    if (currency != null && isFigure(rate)) {
                        rates.put(currency, new BigDecimal(rate));
                    }
                }
            }
        } catch (XMLStreamException | DateTimeException e) {
            return Optional.empty();
        }
        return days.size() == 1 && !rates.isEmpty()
                ? Optional.of(new Bulletin(Bank.ECB, days.get(0), rates))
                : Optional.empty();
    }

    private static LocalDate dayOf(PtaxBulletin bulletin) {
        return LocalDate.parse(String.valueOf(bulletin.time()).split(" ", -1)[0]);
    }

    private static boolean isFigure(@Nullable String text) {
        return text != null && FIGURE.matcher(text).matches();
    }
}
