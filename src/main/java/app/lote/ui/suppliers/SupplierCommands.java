package app.lote.ui.suppliers;

import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.util.List;

/** What the user can ask of a supplier, from any screen. */
public record SupplierCommands(ScreenContext context) {
    /** Asks for a list, and leads from its preview to a new supplier. */
    public void addFromList() {
        importList("");
    }

    /** The screen stays, since each that offers this shows the list as it comes. */
    public void getList(Supplier supplier) {
        context.request(() -> context.lote().lists().refresh(supplier, Caller.WINDOW));
    }

    /** The name is empty for a new supplier. */
    public void importList(String supplier) {
        context.desktop()
                .chooseFile(context.text("supplierui.choose-list"))
                .ifPresent(file -> context.navigator().preview(List.of(new WaitingFile(file, null, null, supplier))));
    }

    /** Gives the prices that people have chosen back to the rules. Always as a dry run, whose report has the button that applies it. */
    public void giveBackToRules(Supplier supplier) {
        context.request(
                () -> suppliers().reprice(supplier.name(), true, Caller.WINDOW),
                job -> context.navigator().showReport(job.id()));
    }

    public void askToPause(Supplier supplier) {
        confirm("supplierui.pause", supplier.name(), () -> setStanding(supplier, SupplierRules.Standing.PAUSED));
    }

    public void resume(Supplier supplier) {
        context.request(() -> setStanding(supplier, SupplierRules.Standing.ACTIVE));
    }

    public void askToRemove(Supplier supplier) {
        confirm("supplierui.remove", supplier.name(), () -> suppliers().editor().remove(supplier, Caller.WINDOW));
    }

    public void askToUntie(Offer offer) {
        String name = offer.supplier().name();
        confirm("supplierui.untie", name, () -> suppliers().untie(suppliers().get(name), offer.code(), Caller.WINDOW));
    }

    /** Each of these can take products off sale, so Enter does not confirm it. The job's notice says what it moved. */
    private void confirm(String code, String supplier, Runnable work) {
        context.confirm(code, supplier, () -> context.request(work));
    }

    /** Reads the supplier again, since saving the one on the screen would put back any rule that has changed since. */
    private void setStanding(Supplier shown, SupplierRules.Standing standing) {
        Supplier supplier = suppliers().editor().asQueued(shown);
        suppliers().editor().save(SupplierEdit.of(supplier.with(supplier.rules().with(standing))), Caller.WINDOW);
    }

    private Suppliers suppliers() {
        return context.lote().suppliers();
    }
}
