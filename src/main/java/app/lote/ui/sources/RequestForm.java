package app.lote.ui.sources;

import app.lote.model.source.PriceSource;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TypedValues;
import java.math.BigDecimal;
import java.math.RoundingMode;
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
        body.set(Objects.toString(source.body(), ""));
        headers.set(String.join("\n", source.headers()));
        basic.set(source.basic());
        secretEnv.set(Objects.toString(source.secretEnv(), ""));
        allowHttp.set(source.allowHttp());
        items.set(source.items());
        sku.set(Objects.toString(source.sku(), ""));
        price.set(source.price());
        currency.set(Objects.toString(source.currency(), ""));
        scale.set(Objects.toString(source.scale(), ""));
        rules.set(RuleLines.write(source.rules()));
        pageSize.set(Objects.toString(source.pageSize(), ""));
        perRequest.set(Integer.toString(source.perRequest()));
        lookups.set(Integer.toString(source.lookups()));
        rate.set(source.rate() == null ? "" : TypedValues.spell(typable(source.rate()), texts));
        timeout.set(Integer.toString(source.timeoutSeconds()));
    }

    PriceSource read(String name) {
        return PriceSource.builder()
                .name(name)
                .url(url.get().strip())
                .body(TypedValues.orNull(body.get()))
                .headers(headers.get()
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList())
                .basic(basic.get())
                .secretEnv(TypedValues.orNull(secretEnv.get()))
                .allowHttp(allowHttp.get())
                .items(items.get().strip())
                .sku(TypedValues.orNull(sku.get()))
                .price(price.get().strip())
                .currency(TypedValues.orNull(currency.get()))
                .scale(TypedValues.orNull(scale.get()))
                .rules(RuleLines.read(rules.get()))
                .pageSize(new TypedValues(pageSize.get(), "sources.request.page-size")
                        .wholeIfAny()
                        .orElse(null))
                .perRequest(new TypedValues(perRequest.get(), "sources.request.per-request").whole())
                .lookups(new TypedValues(lookups.get(), "sources.request.lookups").whole())
                .rate(new TypedValues(rate.get(), "sources.request.rate")
                        .numberIfAny()
                        .map(BigDecimal::doubleValue)
                        .orElse(null))
                .timeoutSeconds(new TypedValues(timeout.get(), "sources.request.timeout").whole())
                .build();
    }

    /** With no more decimals than the field takes. */
    private static BigDecimal typable(double value) {
        return BigDecimal.valueOf(value).setScale(6, RoundingMode.HALF_EVEN).stripTrailingZeros();
    }
}
