/** A heap dump's holders and classes as pictures and as CSV. */
package gcworkbench.report.dump;
