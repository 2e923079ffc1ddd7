export const useMayEdit = () => true;
export const useMayWrite = () => true;
