package app.lote.model.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.ReadOptions;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A doubt about a supplier's list, with what each answer would do.
 *
 * @param answers for words for stock, one for each word, and all of them are needed. Otherwise the user takes one
 */
public record ListQuestion(Doubt doubt, List<Answer> answers) {
    /**
     * One way to answer.
     *
     * @param option as it is typed in a shell
     * @param choice to lay over the options by which the file was read
     * @param rows the same few for each answer of a question; none if it changes no figure
     */
    public record Answer(Message label, String option, ReadOptions choice, boolean suggested, List<WorkedRow> rows) {}

    /**
     * What an answer makes of one row, with the other questions answered as suggested.
     *
     * @param present the shop's product; absent if the row matches none
     * @param cost the full cost of one unit
     * @param fault why the row would be rejected
     */
    public record WorkedRow(
            String name,
            ProductState present,
            Value.@Nullable Price cost,
            Value.@Nullable Price price,
            @Nullable BigDecimal stock,
            @Nullable Message fault) {

        /** Equal for two answers that do the same to the row. */
        public List<?> outcome() {
            return Arrays.asList(cost, price, stock, fault);
        }

        /** Its stock or else its cost and price, with what the shop has now. */
        public Message inWords(boolean ofStock) {
            Message counted =
                    stock == null ? Message.of("list.worked.no-stock") : Message.of("list.worked.stock", stock);
            Message outcome = ofStock ? counted : costInWords();
            Value.Price priceNow = present.price();
            Object now = ofStock ? present.product().stock() : priceNow == null ? null : priceNow.message();
            return now == null
                    ? Message.of("list.worked", name, outcome)
                    : Message.of("list.worked.now", name, outcome, now);
        }

        private Message costInWords() {
            if (fault != null) {
                return Message.of("list.worked.rejected", fault);
            }
            if (cost == null) {
                return Message.of("list.worked.no-cost");
            }
            return price == null
                    ? Message.of("list.worked.cost", cost.message())
                    : Message.of("list.worked.price", cost.message(), price.message());
        }
    }

    public boolean isAboutStock() {
        return doubt.field() == Field.STOCK;
    }

    public List<Answer> suggested() {
        return answers.stream().filter(Answer::suggested).toList();
    }
}
