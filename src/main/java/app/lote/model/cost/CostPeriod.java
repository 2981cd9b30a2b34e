package app.lote.model.cost;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Which of a supplier's lists a question about its costs covers. */
public sealed interface CostPeriod {
    CostPeriod LAST_LIST = new LastList();

    /** From the start of that day, by this computer's time zone. */
    static CostPeriod since(LocalDate day) {
        return new Since(day.atStartOfDay(ZoneId.systemDefault()).toInstant());
    }

    /** The latest that gave costs. A list of stock alone says nothing of them. */
    record LastList() implements CostPeriod {}

    record OneList(long job) implements CostPeriod {}

    /** All that came at that time or later. The supplier's first list is only what they are compared with. */
    record Since(Instant time) implements CostPeriod {}
}
