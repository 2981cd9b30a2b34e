package app.lote.ui.report;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Problem;
import app.lote.queue.Caller;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.products.ProductForm;
import app.lote.ui.rules.OfferWording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A rejected row in a form, from which it is saved once it is put right. */
record MendDialog(ScreenContext context, JobStatus job, Problem problem) {

    void open() {
        context.request(() -> context.lote().reports().cellsOf(job.id(), problem.place(), decimal()), this::show);
    }

    private void show(Map<String, String> cells) {
        ProductForm form =
                new ProductForm(cells, OfferWording.labelOf(Field.PRICE, job.supplier() != null), context.texts());

        Optional.ofNullable(problem.value()).ifPresent(form::startAt);
        Question dialog = context.ask(
                        context.text("ui.mend.heading", problem.place().label(job.layout())))
                .with(new Prose(context.texts().get(problem.message()), "caution"))
                .withScrolling(form.view());
        context.askToSave(dialog, "ui.mend.save", form::typed, this::save, saved -> {});
    }

    private JobStatus save(Map<String, String> typed) {
        Map<String, String> values = new LinkedHashMap<>(typed);
        String sku = requireNonNull(values.remove(Field.SKU.key()));
        if (values.getOrDefault(Field.PRICE.key(), "").isBlank()) {
            values.remove(Field.CURRENCY.key()); // it may come from the header, and says nothing without a price
        }
        return context.lote().edits().mend(job.id(), problem.place(), sku, values, decimal(), Caller.WINDOW);
    }

    private DecimalMark decimal() {
        return TypedValues.decimalIn(context.texts());
    }
}
