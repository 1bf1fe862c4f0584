// Every page of the web app, by its path after the `#`. Links and routes both read it: `import * as pages`.
// Mails and bookmarks hold these paths, so none may change.

// Finding and booking
export const home = '/';
export const homeAlias = '/home';
export const categories = '/home-services';
export const results = '/professionals';
export const professional = (id: string, tab = 'services') => `/professionals/${id}/${tab}` as const;
export const booking = (professionalId: string, serviceId: string) =>
  `/reservation/book/${professionalId}/${serviceId}` as const;
export const checkout = (id: string) => `/reservation/${id}/checkout` as const;
export const paymentSuccess = (id: string) => `/payment-success/${id}` as const;
export const paymentFailed = '/payment-failed';

// A customer's appointments
export const appointments = '/agenda';
export const appointment = (id: string) => `/reservation/${id}` as const;
export const cancellation = (id: string) => `/reservation/${id}/cancellation` as const;
export const postponement = (id: string) => `/reservation/${id}/postponement` as const;
export const proposals = (id: string) => `/reservation/${id}/data-change-proposals` as const;
export const notifiedProposals = (notificationId: string, id: string) =>
  `/notifications/${notificationId}/reservations/${id}/change` as const;
export const purchases = '/purchased-services';
export const review = (id: string) => `/purchased-services/${id}/create-review` as const;
export const customerCase = (id: string) => `/cases/${id}` as const;
export const ownInvoices = '/purchased-services/invoices';
export const favourites = '/favourites';
export const notifications = '/notifications';

// Accounts
export const login = '/login';
export const register = '/register/user';
export const passwordReset = (token: string) => `/password-reset/${token}` as const;
export const confirmEmail = (token: string) => `/confirm-email/${token}` as const;
export const stopMail = (token: string) => `/stop-mail/${token}` as const;
export const notMe = (token: string) => `/not-me/${token}` as const;
export const changePassword = '/change-password';
export const email = '/email';
export const profile = '/profile';
export const security = '/security';

// The site
export const menu = '/menu';
export const info = '/info';
export const howItWorks = '/how-it-works';
export const whoWeAre = '/who-we-are';
export const paymentSetup = '/payment-setup';
export const contactUs = '/contact-us';
export const assistance = '/assistance';
export const privacy = '/privacy-info';
export const cookiePolicy = '/cookie-policy';
export const terms = '/terms';
export const membership = '/terms-of-membership';
export const disclaimer = '/disclaimer';
export const companyData = '/company-data';

// Joining as a professional
export const landing = '/landing';
export const registerProfessional = '/register/professional';
export const paymentsReturn = '/payments-return';

// A professional's workspace
export const workspace = '/professional';
export const agenda = '/professional/home';
export const reminders = '/professional/reminders';
export const timeOff = '/professional/time-off';
export const busyCalendars = '/professional/calendars';
export const oldAddress = '/professional/old-address';
export const scan = '/professional/scan-qr';
export const reservation = (id: string) => `/professional/reservations/${id}/info` as const;
export const cancelReservation = (id: string) => `/professional/reservations/${id}/delete` as const;
export const changeReservation = (id: string) => `/professional/reservations/${id}/change` as const;
export const reservationNews = (notificationId: string, id: string, news: 'new' | 'change' | 'delete') =>
  `/professional/notifications/${notificationId}/reservations/${id}/${news}` as const;
export const professionalCase = (id: string) => `/professional/cases/${id}` as const;
export const workspaceNotifications = '/professional/notifications';
export const workspaceSecurity = '/professional/security';
export const till = '/professional/till';
export const packages = '/professional/till/packages';
export const clientPackage = (id: string) => `/professional/till/packages/${id}` as const;
export const tillClosing = '/professional/till/closing';
export const invoices = '/professional/invoices';
export const uninvoiced = '/professional/invoices/to-issue';
export const sistemaTs = '/professional/invoices/sistema-ts';
export const accountant = '/professional/invoices/accountant';
export const invoiceSetup = '/professional/invoices/setup';
export const payments = '/professional/payments';
export const sellerData = '/professional/payments/tax-data';
export const schedule = '/professional/schedulations';
export const services = '/professional/services';
export const newService = '/professional/services/new';
export const editService = (id: string) => `/professional/services/${id}/edit` as const;
export const certifications = '/professional/certifications';
export const newCertification = '/professional/certifications/new';
export const editCertification = (id: string) => `/professional/certifications/${id}/edit` as const;
export const registration = '/professional/registration';
export const business = '/professional/profile';
export const publicProfile = '/professional/profile/settings';
export const registry = '/professional/profile/registry';
export const sales = '/professional/profile/sales';
export const salesFilters = '/professional/profile/sales/filters';
export const salesReport = '/professional/profile/sales/report';
export const reviews = '/professional/reviews';
export const clients = '/professional/clients';
export const importClients = '/professional/clients/import';
export const duplicateClients = '/professional/clients/duplicates';
export const client = (id: string) => `/professional/clients/${id}` as const;
export const daySheet = '/professional/day-sheet';
export const tools = '/professional/tools';
export const devices = '/professional/devices';
export const installer = '/professional/desktop-app';
export const share = '/professional/share';
export const conflicts = '/professional/conflicts';

// Outside the usual frame
export const scanner = '/scanner';
export const desktopSetup = '/desktop/setup';
export const diagnostics = '/desktop/diagnostics';
