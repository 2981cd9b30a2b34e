package app.lote.remote.secret;

import java.util.Optional;

/** Keeps secrets by account name, outside the data folder. Its methods may block while the user is prompted. */
public interface Keychain {
    /** For a computer that has none. */
    Keychain NONE = new Keychain() {
        @Override
        public boolean save(String account, String secret) {
            return false;
        }

        @Override
        public Optional<String> find(String account) {
            return Optional.empty();
        }

        @Override
        public void remove(String account) {}
    };

    /** Returns whether it was kept. */
    boolean save(String account, String secret);

    /**
     * Empty if there is no such entry.
     *
     * @throws SecretUnavailable if the keychain is locked or silent
     */
    Optional<String> find(String account) throws SecretUnavailable;

    void remove(String account);
}
