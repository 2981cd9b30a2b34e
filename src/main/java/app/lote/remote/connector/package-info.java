/** What every shop's connector offers, is given and throws. */
@NullMarked
package app.lote.remote.connector;

import org.jspecify.annotations.NullMarked;
