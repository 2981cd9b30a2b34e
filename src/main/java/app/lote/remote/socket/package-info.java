/** Connections to file servers and mail servers: how they are cancelled, and how a server is recognised. */
@NullMarked
package app.lote.remote.socket;

import org.jspecify.annotations.NullMarked;
