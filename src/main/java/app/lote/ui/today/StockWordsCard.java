package app.lote.ui.today;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.NewStockWords;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.service.supplier.SupplierEditor;
import app.lote.service.supplier.Suppliers;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.rules.StockWordsForm;
import java.util.List;
import java.util.stream.Collectors;

/** A card about the words for stock that have turned up in a supplier's list, and count as 0 until they have a count. */
record StockWordsCard(NewStockWords waiting) implements NoteCard {
    @Override
    public String title(ScreenContext context) {
        return context.text("list.ui.new-words", waiting.supplier());
    }

    @Override
    public Message status() {
        String words = waiting.words().stream()
                .map(word -> "“" + UserText.oneLine(word) + "”")
                .collect(Collectors.joining(", "));
        return Message.of("list.ui.new-words.text", words, waiting.words().size());
    }

    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        return List.of(new LabelledAction(context.text("list.ui.give-counts"), () -> askForCounts(context)));
    }

    private void askForCounts(ScreenContext context) {
        StockWordsForm form = StockWordsForm.ofNew(waiting.words());
        context.askToSave(
                context.ask(title(context))
                        .saying(context.text("list.ui.counts-apply"))
                        .withScrolling(form.view()),
                "list.ui.use-counts",
                form::read,
                counts -> save(context, counts),
                saved -> {});
    }

    private SupplierEditor.Saved save(ScreenContext context, ReadOptions counts) {
        Suppliers suppliers = context.lote().suppliers();
        return suppliers
                .editor()
                .save(
                        new SupplierEdit(
                                suppliers.get(waiting.supplier()),
                                null,
                                new SupplierEdit.Columns(counts, waiting.list())),
                        Caller.WINDOW);
    }
}
