package app.lote.model.cost;

import app.lote.model.catalog.MarginWording;
import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Costs and their moves in words, the same in the terminal and the window. What is lacking is empty. */
public record CostWording(Texts texts) {
    /** Such as "+4.5%", or "+6.0%". */
    public String signed(@Nullable BigDecimal percent) {
        if (percent == null) {
            return "";
        }
        BigDecimal size = percent.abs().setScale(1, RoundingMode.HALF_UP);
        if (size.signum() == 0 && percent.signum() != 0) { // it would read as no move
            size = percent.abs().setScale(2, RoundingMode.HALF_UP);
        }
        return texts.get(
                size.signum() == 0 ? "costs.percent" : percent.signum() > 0 ? "costs.percent.up" : "costs.percent.down",
                size);
    }

    public String margin(@Nullable BigDecimal percent) {
        return MarginWording.margin(percent, texts);
    }

    public String money(Value.@Nullable Price price) {
        return price == null ? "" : texts.get(price.message());
    }

    /** Such as "12 raised". */
    public String count(CostTally tally, OfferMove.Kind kind) {
        return texts.get("costs.count." + kind.key(), tally.count(kind));
    }

    /** Such as "12 raised · 3 dropped · +1.2% on average". */
    public String summary(CostTally tally) {
        StringJoiner parts = new StringJoiner(" · ").setEmptyValue(texts.get("costs.nothing"));
        Stream.of(OfferMove.Kind.values())
                .filter(kind -> tally.count(kind) > 0)
                .forEach(kind -> parts.add(count(tally, kind)));
        if (tally.percent().signum() != 0) {
            parts.add(average(tally));
        }
        return parts.toString();
    }

    public String average(CostTally tally) {
        return texts.get("costs.average", signed(tally.percent()));
    }
}
