/** Who is signed in, and so which controls to offer. The server makes the real check. */
import { useQuery } from "@tanstack/preact-query";
import { whoami } from "../api/transport";

export const useIdentity = () => useQuery({ queryKey: ["whoami"], queryFn: () => whoami(), retryOnMount: false });

const useRole = () => useIdentity().data?.role ?? "READER";

/** A proposer may edit too, but its edits wait for a writer. */
export const useMayEdit = () => useRole() !== "READER";
export const useIsAdmin = () => useRole() === "ADMIN";
export const useMayWrite = () => ["WRITER", "ADMIN"].includes(useRole());
