/** What a reader of one syntax of GC log implements, and what it is given. */
package gcworkbench.read.gclog.syntax;
