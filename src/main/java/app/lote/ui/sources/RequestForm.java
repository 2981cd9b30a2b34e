package app.lote.ui.sources;

import app.lote.model.source.PriceSource;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TypedValues;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The technical fields of a price source, as text. */
final class RequestForm {
    final StringProperty url = new SimpleStringProperty();
    final StringProperty body = new SimpleStringProperty();
    final StringProperty headers = new SimpleStringProperty();
    final BooleanProperty basic = new SimpleBooleanProperty();
    final StringProperty secretEnv = new SimpleStringProperty();
    final BooleanProperty allowHttp = new SimpleBooleanProperty();
    final StringProperty items = new SimpleStringProperty();
    final StringProperty sku = new SimpleStringProperty();
    final StringProperty price = new SimpleStringProperty();
    final StringProperty currency = new SimpleStringProperty();
    final StringProperty scale = new SimpleStringProperty();
    final StringProperty rules = new SimpleStringProperty();
    final StringProperty pageSize = new SimpleStringProperty();
    final StringProperty perRequest = new SimpleStringProperty();
    final StringProperty lookups = new SimpleStringProperty();
    final StringProperty rate = new SimpleStringProperty();
    final StringProperty timeout = new SimpleStringProperty();

    Stream<ObservableValue<?>> fields() {
        return Stream.of(
                url,
                body,
                headers,
                basic,
                secretEnv,
                allowHttp,
                items,
                sku,
                price,
                currency,
                scale,
                rules,
                pageSize,
                perRequest,
                lookups,
                rate,
                timeout);
    }

    void fill(PriceSource source, Texts texts) {
        url.set(source.url());
        body.set(Objects.toString(source.request().body(), ""));
        headers.set(String.join("\n", source.request().headers()));
        basic.set(source.auth().basic());
        secretEnv.set(Objects.toString(source.auth().secretEnv(), ""));
        allowHttp.set(source.auth().allowHttp());
        items.set(source.reply().items());
        sku.set(Objects.toString(source.reply().sku(), ""));
        price.set(source.reply().price());
        currency.set(Objects.toString(source.reply().currency(), ""));
        scale.set(Objects.toString(source.reply().scale(), ""));
        rules.set(RuleLines.write(source.reply().rules()));
        pageSize.set(Objects.toString(source.reply().pageSize(), ""));
        perRequest.set(Integer.toString(source.request().perRequest()));
        lookups.set(Integer.toString(source.load().lookups()));
        Double perSecond = source.load().rate();
        rate.set(perSecond == null ? "" : TypedValues.spell(typable(perSecond), texts));
        timeout.set(Integer.toString(source.load().timeoutSeconds()));
    }

    PriceSource read(String name) {
        List<String> headerLines = headers.get()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return new PriceSource(
                name,
                url.get().strip(),
                new PriceSource.Request(
                        TypedValues.orNull(body.get()),
                        headerLines,
                        new TypedValues(perRequest.get(), "sources.request.per-request").whole()),
                new PriceSource.Auth(basic.get(), TypedValues.orNull(secretEnv.get()), allowHttp.get()),
                new PriceSource.Reply(
                        items.get().strip(),
                        TypedValues.orNull(sku.get()),
                        price.get().strip(),
                        TypedValues.orNull(currency.get()),
                        TypedValues.orNull(scale.get()),
                        RuleLines.read(rules.get()),
                        new TypedValues(pageSize.get(), "sources.request.page-size")
                                .wholeIfAny()
                                .orElse(null)),
                new PriceSource.Load(
                        new TypedValues(lookups.get(), "sources.request.lookups").whole(),
                        new TypedValues(rate.get(), "sources.request.rate")
                                .numberIfAny()
                                .map(BigDecimal::doubleValue)
                                .orElse(null),
                        new TypedValues(timeout.get(), "sources.request.timeout").whole()));
    }

    /** With no more decimals than the field takes. */
    private static BigDecimal typable(double value) {
        return BigDecimal.valueOf(value).setScale(6, RoundingMode.HALF_EVEN).stripTrailingZeros();
    }
}
