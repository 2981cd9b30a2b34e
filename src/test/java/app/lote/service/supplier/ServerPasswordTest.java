package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.origin.LoginChoices;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.remote.secret.FakeKeychain;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How long the keychain keeps a file server's password. No list is fetched. */
class ServerPasswordTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private final FakeKeychain keychain = new FakeKeychain();

    @BeforeEach
    void savePasswords() {
        owner.lote.quit();
        owner.lote.keychain = keychain;
        saveLink("norte", 1, "first");
        saveLink("norte", 2, "second");
        saveLink("sul", 1, "other");
    }

    @Test
    void aRemovedSuppliersPasswordsGoOnceTheRemovalCannotBeUndone() {
        owner.run("suppliers remove norte");

        owner.lote.tidyAfterDays(400, 1);

        assertThat(keychain.entries.values()).containsExactly("other");
    }

    @Test
    void anUndoneRemovalKeepsThePasswords() {
        long removal = owner.run("suppliers remove norte");
        owner.lote.tidyAfterDays(1, 0);

        owner.run("undo " + removal);
        owner.lote.tidyAfterDays(400, 1);

        assertThat(keychain.entries.values()).containsExactlyInAnyOrder("first", "second", "other");
    }

    @Test
    void aListsPasswordGoesWithItsLink() {
        save("norte", new SupplierEdit.ListEdit(2, false, "", null));

        assertThat(keychain.entries.values()).containsExactlyInAnyOrder("first", "other");
    }

    private void saveLink(String supplier, int list, String password) {
        LoginChoices login = new LoginChoices(password, null, null, null);
        save(supplier, new SupplierEdit.ListEdit(list, false, "sftp://ana@files.invalid/list.csv", null, null, login));
    }

    private void save(String supplier, SupplierEdit.ListEdit list) {
        Suppliers suppliers = owner.lote.services().suppliers();
        suppliers.editor().save(new SupplierEdit(suppliers.get(supplier), list, null), Caller.WINDOW);
    }
}
